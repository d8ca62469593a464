title: A relist skips a pod that was deleted and made again
about: Fixed in client-go v0.17.0 by https://github.com/kubernetes/kubernetes/pull/83911.
bugs: [relist-drops-recreate]
violates:
  go-deltafifo: [cache-converges]
steps:
  - create: payments/ledger
  - start
  - pause: queue
  - delete: payments/ledger
    say: The delete of ledger waits in the queue.
  - disconnect:
    say: During an outage a new pod takes its name, so only a relist can find that one.
  - create: payments/ledger
  - compact
  - reconnect
  - expect:
      queue: [[Deleted payments/ledger@102]]
    only: [go-deltafifo]
    say: The list had the new pod. The queue left it out, because that key's entry ends in a delete.
  - resume: queue
  - expect:
      items: {}
      server: {payments/ledger: 103}
    only: [go-deltafifo]
    say: The pod exists, and the cache does not have it.
  - say: The rule was meant to stop a resync from reviving a deleted object. The fix takes it out of the list's path.
