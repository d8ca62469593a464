title: Read a stale version
about: >-
  Add steps so that the Lister returns version 101 of checkout while the server has 102. Lose no
  event: the key will free every stage, and the cache must then catch up.


  Hint: pause holds a stage: watch, queue or handlers. Only two of them come before the store. See
  the lesson list-then-watch.
steps:
  - create: payments/checkout
  - start
  # Your steps go here.
  - update: payments/checkout
    with: {status: {phase: Running}}
