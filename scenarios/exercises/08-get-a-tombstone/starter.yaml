title: Make the handler receive a tombstone
about: >-
  Add steps so that the handler hears of checkout's deletion as a tombstone. It must get two calls
  in all: the first add, and that delete.


  Hint: The informer must miss the event, and then be unable to resume its watch. Try disconnect,
  compact and reconnect. See the lesson tombstone.
steps:
  - create: payments/checkout
  - start
  - delete: payments/checkout
