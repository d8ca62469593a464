title: Java ignores a handler's own resync period
about: >-
  Not fixed as of the Java client v27.0.0. See
  `DefaultSharedIndexInformer.addEventHandlerWithResyncPeriod` in https://github.com/kubernetes-client/java/tree/v27.0.0.
client: java
informers:
  pods:
    resync: 30s
    handlers:
      never: {resync: 0s}
      hourly: {resync: 1h}
steps:
  - create: payments/checkout
  - start:
    say: One handler asks for no resyncs, and the other for one an hour.
  - wait: 30s
  - expect:
      calls:
        never: [add payments/checkout@101, update payments/checkout@101->101]
        hourly: [add payments/checkout@101, update payments/checkout@101->101]
    only: [java]
    say: Both get one after 30 seconds, the informer's period. No invariant breaks; the calls are only unwanted.
  - expect:
      calls:
        never: [add payments/checkout@101 initial]
        hourly: [add payments/checkout@101 initial]
    only: [go-deltafifo, go-realfifo]
    say: In Go, neither gets one.
