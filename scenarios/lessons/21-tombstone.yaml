title: A missed delete arrives as a tombstone
about: >-
  A delete handler can be given something that is not a pod. Reported in
  Altinity/clickhouse-operator#1882.
informers:
  pods:
    handlers:
      careful: {}
      careless: {ignores: [tombstone]}
violates: [handler-converges]
steps:
  - create: payments/checkout
    with: {status: {phase: Running}}
    say: One pod is running, and two handlers will hear of it.
  - start
  - disconnect:
    say: The watch goes down. Unseen by the informer, checkout finishes and is deleted.
  - update: payments/checkout
    with: {status: {phase: Succeeded}}
  - delete: payments/checkout
  - compact:
    say: >-
      The pod was Running at 101, Succeeded at 102 and deleted at 103. The server now forgets all
      that, so the informer must list. What will the handlers be told?
    label: question
  - reconnect
  - expect:
      items: {}
      calls:
        careful: [add payments/checkout@101 initial, delete payments/checkout@101 tombstone]
    say: >-
      A delete, of version 101. The informer saw only that a cached key was missing from the list. It
      made up a delete, called a tombstone, from the last object that it had.
    label: told
  - say: >-
      In Go a tombstone is a wrapper, `DeletedFinalStateUnknown`. Code that takes it for a pod panics
      or, like careless, skips it. Java passes the pod with a flag.
  - expect:
      calls:
        careless: [add payments/checkout@101 initial, delete payments/checkout@101 tombstone]
    say: The careless handler got the call, and threw it away.
  - query: list
    returns: []
    say: Does that leave the pod in the cache?
  - say: No, the cache is right. But whatever that handler keeps for checkout stays for good. Always handle tombstones.
