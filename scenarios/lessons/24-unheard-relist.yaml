title: A relist's change never reaches a handler
about: >-
  The Java client queues a list's items as it does a resync's, and only some handlers get those.
  client-go stopped doing so in v0.18: kubernetes/kubernetes#86015.
client: java
informers:
  pods:
    resync: 60s
    handlers: {early: {}}
violates:
  java: [handler-converges]
steps:
  - start:
    say: This informer resyncs every 60 seconds.
  - wait: 30s
  - addHandler: late
    say: A second handler joins after 30 seconds, so its first resync is due at 90.
  - wait: 30s
    say: At the 60-second tick, early is due a resync and late is not. The informer remembers that.
  - disconnect:
    say: A pod is created during an outage, so only a relist can find it.
  - create: payments/checkout
  - compact:
    say: Which handlers will be told of it?
    label: question
  - reconnect
  - expect:
      items: {payments/checkout: 101}
      calls: {early: [add payments/checkout@101], late: []}
    only: [java]
    say: Only early. Java took the add for part of a resync, which late was not due. Go would have told both.
  - expect:
      items: {payments/checkout: 101}
      calls: {early: [add payments/checkout@101], late: [add payments/checkout@101]}
    only: [go-deltafifo, go-realfifo]
    say: Both. Go holds back only updates whose version has not changed. Java would have left out late.
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@101]
    say: Does it matter to a Lister who was told?
  - say: No. The store takes every change, so the fault shows only in what a handler builds or does.
