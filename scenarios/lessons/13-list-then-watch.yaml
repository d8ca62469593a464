title: List, then watch
about: >-
  A change goes from the server to the reflector, the queue, the store and at last the handlers.
  We hold each stage, and move one change through by hand.
steps:
  - create: payments/checkout
    with: {status: {phase: Pending}}
    say: One pod exists before the informer starts.
  - start:
    say: >-
      The reflector is the part that talks to the server. It lists once, then opens a watch from
      the list's version, 101, so that no change falls between the two.
  - expect:
      requests: {list: 1, watch: 1}
      calls: {log: [add payments/checkout@101 initial]}
    say: A handler is your code, called for each change. Ours is named log, and it has heard of checkout.
  - pause: watch
    say: We hold all three stages.
  - pause: queue
  - pause: handlers
  - update: payments/checkout
    with: {status: {phase: Running}}
    say: The server changes the pod, and puts an event on the watch.
  - step: watch
    say: The reflector takes the event, and queues it as a delta. A delta is a type of change and an object.
    label: queued
  - expect:
      queue: [[Updated payments/checkout@102]]
      items: {payments/checkout: 101}
    say: The store still has version 101.
  - say: The delta must reach both the store and the handler. Which will have it first?
    label: question
  - step: queue
    say: The informer pops the delta from the queue. A call to the handler is now waiting.
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@102]
    say: The handler has not been told yet. Which version does a Lister return, 101 or 102?
  - say: >-
      102. The store is written before any handler is told. What a handler reads from the cache is
      as new as its call, and may be newer.
  - step: handlers
  - expect:
      calls: {log: [update payments/checkout@101->102]}
      requests: {list: 1, watch: 1}
    say: The handler gets the old object and the new. All this took no further request.
