title: Leave a ghost in the Java client (key)
client: java
violates:
  java: [cache-converges]
informers:
  pods:
    # An expect uses up the calls that it lists, so the key has a handler of its own.
    handlers: {log: {}, grader: {}}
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
        grader: [add payments/checkout@101]
