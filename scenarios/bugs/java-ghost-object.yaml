title: Java keeps a pod that was deleted while it was queued
about: >-
  Not fixed as of the Java client v27.0.0; client-go fixed the same fault in v0.27.0. See
  `DeltaFIFO.replace` in https://github.com/kubernetes-client/java/tree/v27.0.0.
client: java
violates:
  java: [cache-converges]
informers:
  pods:
    resync: 30s
steps:
  - start
  - pause: queue
  - create: payments/checkout
    say: A short-lived pod is queued, and not yet stored.
  - disconnect:
    say: It is deleted during an outage. The relist looks for missing keys in the store alone.
  - delete: payments/checkout
  - compact
  - reconnect
  - resume: queue
  - wait: 30s
  - expect:
      items: {payments/checkout: 101}
      server: {}
      calls:
        log: [add payments/checkout@101, update payments/checkout@101->101]
    only: [java]
    say: The deleted pod is stored. A resync does not remove it, but hands it to the handler again.
