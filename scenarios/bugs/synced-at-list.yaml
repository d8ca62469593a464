title: HasSynced is true before the list is cached
about: >-
  Fixed in early 2016, before client-go's first release (v1.4.0), by
  https://github.com/kubernetes/kubernetes/pull/20269.
bugs: [synced-at-list]
violates:
  go-deltafifo: [synced-means-listed]
steps:
  - create: payments/checkout
  - pause: queue
    say: In a large cluster, the first list takes a while to get through the queue.
  - start
  - expect:
      synced: true
      queue: [[Replaced payments/checkout@101]]
    only: [go-deltafifo]
    say: The list has only been queued, and HasSynced is already true.
  - query: list
    returns: []
    say: A worker that trusts HasSynced finds no pods, and a replica controller would make more.
  - say: The fix counts the keys of the first list, and waits for that many pops.
