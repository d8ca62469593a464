title: A relist misses the deletion of a queued pod
about: >-
  Fixed in client-go v0.27.0, and in v0.24.13, v0.25.9 and v0.26.4, by
  https://github.com/kubernetes/kubernetes/pull/115620. The Java client still has it: see java-ghost-object.
bugs: [relist-leaks-queued-add]
violates:
  go-deltafifo: [cache-converges]
  java: [cache-converges]
steps:
  - start
  - pause: queue
  - create: payments/checkout
    say: A short-lived pod is queued, and not yet stored.
  - disconnect:
    say: It is deleted during an outage, so only a relist can tell.
  - delete: payments/checkout
  - compact
  - reconnect
  - expect:
      queue: [[Added payments/checkout@101]]
    only: [go-deltafifo, java]
    say: The empty list was compared with the store, which is empty too. So no tombstone was queued.
  - resume: queue
  - expect:
      items: {payments/checkout: 101}
      server: {}
    only: [go-deltafifo, java]
    say: The deleted pod is stored, and stays until another relist.
  - say: The fix compares the list with the queue's keys as well.
