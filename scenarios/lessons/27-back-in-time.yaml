title: After a restart, the cache goes back in time
about: >-
  A first list that accepts any version can be answered by an API server that lags. Reported in
  kubernetes/kubernetes#59848.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
violates:
  go-deltafifo: [no-time-travel]
  java: [no-time-travel]
steps:
  - create: payments/ledger
    with: {spec: {nodeName: worker-a}}
    say: The ledger pod runs on worker-a.
  - start
  - delete: payments/ledger
    say: ledger is deleted from worker-a and made again on worker-b. The informer sees it all.
  - create: payments/ledger
    with: {spec: {nodeName: worker-b}}
  - pause: watch
    say: >-
      Our process is about to restart, and its list will go to an API server that is two writes
      behind. Can the new cache be older than this one?
    label: question
  - restart:
    staleBy: 2
    say: It starts again with an empty store, and lists.
  - expect: {synced: true}
    say: HasSynced is true, so the workers begin.
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: [payments/ledger@101]
    only: [go-deltafifo, java]
    say: A worker asks which pods belong on worker-a. What is it told?
  - say: >-
      The pod that this program once saw deleted. The first list asked for any version, and got an old
      one. client-go v0.36 asks for the newest.
    only: [go-deltafifo, java]
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: []
    only: [go-realfifo]
    say: A worker asks which pods belong on worker-a. What is it told?
  - say: None. client-go v0.36 asks for the newest version. v0.32 and Java accept any, and would find ledger here.
    only: [go-realfifo]
  - resume: watch
    say: A cache that went back catches up through its watch. Until then, a controller acts on the past.
  - expect:
      items: {payments/ledger: 103}
    say: The cache is at the present again.
