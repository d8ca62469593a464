title: One lock covers an item and its indexes
about: >-
  One write makes several changes. The store holds its lock across all of them, so a reader sees
  the write whole or not at all.
informers:
  pods:
    indexes:
      byPhase: .status.phase
steps:
  - create: payments/checkout
    with: {status: {phase: Pending}}
    say: One pod, filed under its phase.
  - start
  - pause: queue
    say: Changes wait in a queue on their way to the store. We hold the queue, to catch one write.
  - update: payments/checkout
    with: {status: {phase: Running}}
  - query: byIndex
    args: [byPhase, Pending]
    returns: [payments/checkout@101]
    say: Before the write, a reader finds the old object in the old bucket.
  - say: >-
      The write will be three changes: replace the item, leave Pending, join Running. If a reader asks
      for Pending pods just after the first, will it get a Running pod?
    label: question
  - step: queue
    say: Go back through this step one change at a time. Halfway, the item and the index disagree.
    label: write
  - query: byIndex
    args: [byPhase, Pending]
    returns: []
    say: So what does that reader get?
  - say: No pod at all. It waited for the lock, and ran when all three changes were made.
  - query: byIndex
    args: [byPhase, Running]
    returns: [payments/checkout@102]
    say: The lock covers one call, though. Between two calls of yours, any number of writes can land.
