title: Leave a ghost in the Java client (solution)
client: java
violates:
  java: [cache-converges]
steps:
  - start
  - pause: queue
    say: The pod must still be in the queue when the list arrives.
  - create: payments/checkout
  - disconnect
  - delete: payments/checkout
  - compact
  - reconnect
  - resume: queue
