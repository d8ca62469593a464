title: Make a later write jump the queue (solution)
steps:
  - start
  - pause: queue
    say: With the queue held, the add of checkout keeps an entry open at the front.
  - create: payments/checkout
  - create: payments/ledger
  - update: payments/checkout
    with: {status: {phase: Running}}
    say: The update joins that entry, ahead of ledger.
  - resume: queue
