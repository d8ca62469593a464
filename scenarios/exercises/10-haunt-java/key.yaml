title: Leave a ghost in the Java client (key)
client: java
violates:
  java: [cache-converges]
steps:
  - resume: watch
  - resume: queue
  - disconnect:
    say: A fresh watch would replay a delete that was only dropped.
  - reconnect
  - expect:
      server: {}
      items: {payments/checkout: 101}
      requests: {list: 2}
      calls:
        log: [add payments/checkout@101]
