title: Java's tombstone is older than the last update
about: >-
  Not fixed as of the Java client v27.0.0; client-go fixed the same fault in v0.27.0. See
  `DeltaFIFO.replace` in https://github.com/kubernetes-client/java/tree/v27.0.0.
client: java
steps:
  - create: payments/checkout
  - start
  - pause: queue
  - update: payments/checkout
    with: {spec: {nodeName: worker-a}}
    say: The pod is given a node. That update waits in the queue.
  - disconnect:
    say: The pod is deleted during an outage, so a relist makes a tombstone for it.
  - delete: payments/checkout
  - compact
  - reconnect
  - resume: queue
  - expect:
      calls:
        log:
          - add payments/checkout@101
          - update payments/checkout@101->102
          - delete payments/checkout@101 tombstone
    only: [java]
    say: The tombstone holds 101, which has no node. A handler that frees the pod's place on its node frees nothing.
  - expect:
      calls:
        log:
          - add payments/checkout@101 initial
          - update payments/checkout@101->102
          - delete payments/checkout@102 tombstone
    only: [go-deltafifo, go-realfifo]
    say: In Go, the tombstone holds the newest version that the informer saw.
