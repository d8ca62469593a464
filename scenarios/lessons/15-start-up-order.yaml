title: The order of start-up
about: >-
  Add indexes, add handlers, start, wait for HasSynced, and only then run workers. HasSynced does
  not wait for handlers: Project-HAMi/HAMi#1495.
informers:
  pods:
    handlers: {}
steps:
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}, status: {phase: Running}}
    say: The cluster has a pod before our program starts.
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
    say: Suppose that a worker runs now, and lists the pods. What does it get?
  - say: A cluster with no pods, and no error to warn it.
  - expect: {synced: false}
    say: So fourth, wait for HasSynced. It turns true when the first list is in the store.
  - say: We will free the queue, but not the handler. Will HasSynced wait for the handler?
    label: question
  - resume: queue
  - expect:
      synced: true
      calls: {log: []}
      pending: {log: 1}
    say: >-
      No. It is true, and the handler has not heard of checkout. If workers read something that a
      handler builds, they must wait for that handler too.
  - expect:
      handlersSynced: {log: false}
    only: [go-deltafifo, go-realfifo]
    say: In Go, each handler's registration has its own HasSynced for this. Java has none.
  - resume: handlers
    say: Fifth and last, run the workers.
  - addIndex: byPhase
    path: .status.phase
    only: [go-deltafifo, go-realfifo]
    say: If you forgot an index, Go lets you add it late, and fills it from the store. Java refuses.
  - query: byIndex
    args: [byPhase, Running]
    returns: [payments/checkout]
    only: [go-deltafifo, go-realfifo]
  - addIndex: byPhase
    path: .status.phase
    fails: true
    only: [java]
    say: If you forgot an index, Java refuses it now. Go would add it, and fill it from the store.
