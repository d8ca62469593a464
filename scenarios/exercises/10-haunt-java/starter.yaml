title: Leave a ghost in the Java client
about: >-
  Add steps so that checkout stays in the Java client's cache after the server has deleted it. Do
  not use drop: the client must lose it by its own fault, in one relist.


  Hint: Java's relist makes tombstones for the keys in the store. Where else can a key be? See the
  lesson ghost.
client: java
violates:
  java: [cache-converges]
steps:
  - start
  - create: payments/checkout
  - delete: payments/checkout
