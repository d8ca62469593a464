title: Make a later write jump the queue
about: >-
  The server writes ledger at 102 and checkout at 103. Add steps so that the handler hears of 103
  before it hears of 102.


  Hint: A DeltaFIFO has one entry for each key, and an entry keeps its place as it grows. What if
  checkout already had one? See the lesson two-queues.
steps:
  - start
  - create: payments/checkout
  - create: payments/ledger
  - update: payments/checkout
    with: {status: {phase: Running}}
