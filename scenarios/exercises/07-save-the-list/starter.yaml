title: Survive an outage with no second list
about: >-
  After your steps, the key will compact the server's history and break the watch. Add a step so
  that the informer can resume without listing again. Keep the two writes as they are, and make no
  others.


  Hint: The server is at 102, and the last that this watch heard of was 101. One kind of event moves
  a watch on with no object in it. See the lesson broken-watch.
steps:
  - start
  - create: payments/checkout
  - create: payments/settings
    kind: ConfigMap
  # Your step goes here.
