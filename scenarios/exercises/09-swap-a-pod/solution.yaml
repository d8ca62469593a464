title: Swap a pod without a delete call (solution)
violates: [uid-stable]
steps:
  - create: payments/ledger
  - start
  - disconnect:
    say: The informer misses both writes.
  - delete: payments/ledger
  - create: payments/ledger
  - compact
  - reconnect:
    say: The relist finds a key that is already cached, and that makes an update.
