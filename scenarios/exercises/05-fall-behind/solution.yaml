title: Read a stale version (solution)
steps:
  - create: payments/checkout
  - start
  - pause: watch
    say: Holding the queue would do as well. Holding the handlers would not, since the store is written first.
  - update: payments/checkout
    with: {status: {phase: Running}}
