title: The order of start-up
about: >-
  Add indexes, add handlers, start, wait for HasSynced, and only then run workers. HasSynced does
  not wait for handlers: https://github.com/Project-HAMi/HAMi/issues/1495.
informers:
  pods:
    handlers: {}
steps:
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}, status: {phase: Running}}
  - addIndex: byNodeName
    path: .spec.nodeName
    say: First come the indexes.
  - addHandler: log
    say: Second, the handlers.
  - pause: queue
    say: We hold two stages, to see a start in slow motion.
  - pause: handlers
  - start:
    say: Third, start. The list has arrived, and waits in the queue.
  - query: lister.list
    args: [""]
    returns: []
    say: A worker that ran now would see a cluster with no pods, and no error.
  - expect: {synced: false}
    say: So fourth, wait for HasSynced. It turns true when the first list is in the store.
  - resume: queue
  - expect:
      synced: true
      calls: {log: []}
      pending: {log: 1}
    say: HasSynced is true. Has the handler heard of checkout?
    label: question
  - say: No. If workers read something that a handler builds, they must wait for that handler too.
  - expect:
      handlersSynced: {log: false}
    only: [go-deltafifo, go-realfifo]
    say: In Go, each handler's registration has its own HasSynced for this. Java has none.
  - resume: handlers
    say: Fifth and last, the workers. And if you forgot an index? Go fills a late one, and Java refuses it.
  - addIndex: byPhase
    path: .status.phase
    only: [go-deltafifo, go-realfifo]
  - query: byIndex
    args: [byPhase, Running]
    returns: [payments/checkout]
    only: [go-deltafifo, go-realfifo]
  - addIndex: byPhase
    path: .status.phase
    fails: true
    only: [java]
