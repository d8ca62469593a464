title: A resync puts an old version over a new one
about: >-
  Fixed in September 2016, in time for client-go's first release (v1.4.0), by
  https://github.com/kubernetes/kubernetes/pull/32125.
bugs: [resync-overwrites-queued]
violates:
  go-deltafifo: [no-time-travel, cache-converges]
informers:
  pods:
    resync: 30s
steps:
  - create: payments/checkout
    with: {status: {phase: Pending}}
  - start
  - pause: queue
  - update: payments/checkout
    with: {status: {phase: Running}}
    say: Version 102 waits in the queue, while the store still has 101.
  - wait: 30s
  - expect:
      queue: [[Updated payments/checkout@102, Sync payments/checkout@101]]
    only: [go-deltafifo]
    say: A resync queued the stored object behind the newer one.
  - resume: queue
  - expect:
      items: {payments/checkout: 101}
      calls:
        log:
          - add payments/checkout@101 initial
          - update payments/checkout@101->102
          - update payments/checkout@102->101
    only: [go-deltafifo]
    say: The pod goes back to Pending, and the server has no reason to send it again.
  - say: The fix makes a resync skip every key that is already queued.
