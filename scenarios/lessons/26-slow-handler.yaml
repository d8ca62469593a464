title: A slow handler's backlog has no limit
about: >-
  Each handler has a buffer of calls, and nothing bounds it. Reported in
  kubernetes/client-go#1326.
informers:
  pods:
    handlers: {quick: {}, slow: {}}
steps:
  - create: payments/checkout
    say: One pod, and two handlers that will hear of it.
  - start
  - pause: handlers
    handler: slow
    say: The handler named slow makes a network call, which hangs. Will that hold up the store?
    label: question
  - repeat: 5
    steps:
      - update: payments/checkout
        with: {metadata: {annotations: {heartbeat: "${i}"}}}
    say: One pod changes five times.
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@106]
    say: One handler is stuck at version 101. Which version does the cache have?
  - say: The newest. The store and the other handler do not wait, so everything looks healthy.
  - expect:
      pending: {quick: 0, slow: 5}
    say: >-
      But five calls wait for slow. They are never merged, and each keeps old versions of the pod in
      memory. Nothing stops this before memory runs out.
    label: backlog
  - resume: handlers
    say: Let a handler do one thing, which is to put the key on a work queue. That queue merges repeats.
  - expect:
      pending: {slow: 0}
    say: A backlog clears only when the handler has worked through every call.
