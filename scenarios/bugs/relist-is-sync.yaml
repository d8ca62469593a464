title: A handler that wants no resyncs misses what a relist finds
about: Fixed in client-go v0.18.0 by https://github.com/kubernetes/kubernetes/pull/86015.
bugs: [relist-is-sync]
violates:
  go-deltafifo: [handler-converges]
informers:
  pods:
    resync: 30s
    handlers:
      log: {resync: 0s}
steps:
  - start
  - wait: 30s
    say: At the first resync tick, the informer notes that this handler wants none.
  - disconnect:
    say: A pod is created during an outage, so only a relist can find it.
  - create: payments/checkout
  - compact
  - reconnect
  - expect:
      items: {payments/checkout: 101}
      calls: {log: []}
    only: [go-deltafifo]
    say: The list queued the pod as Sync, the delta type of a resync. It is stored, and the handler is never told.
  - say: The fix gives a list's items a delta type of their own, Replaced.
