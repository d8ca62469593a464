title: Java hides a relist's changes from some handlers
about: >-
  Not fixed as of the Java client v27.0.0; client-go fixed the same fault in v0.18.0. See
  `DefaultSharedIndexInformer.handleDeltas` in https://github.com/kubernetes-client/java/tree/v27.0.0.
client: java
violates:
  java: [handler-converges]
informers:
  pods:
    resync: 60s
    handlers: {}
steps:
  - create: payments/checkout
    with: {status: {phase: Pending}}
  - start
  - wait: 30s
  - addHandler: log
  - wait: 30s
    say: The handler joined late, so it is not due at this resync tick. It is left out until the next.
  - disconnect:
    say: The pod changes during an outage. The relist queues it as Sync, the delta type of a resync.
  - update: payments/checkout
    with: {status: {phase: Running}}
  - compact
  - reconnect
  - expect:
      items: {payments/checkout: 102}
      calls:
        log: [add payments/checkout@101]
    only: [java]
    say: The store has version 102, and the handler still believes in 101.
