title: Swap a pod without a delete call
about: >-
  The ledger pod is deleted and made again. Add steps so that the handler gets one update from the old pod
  to the new, which breaks uid-stable. The cache must end up right.


  Hint: A list shows only the present, and the store compares keys. See the lesson recreate.
violates: [uid-stable]
steps:
  - create: payments/ledger
  - start
  - delete: payments/ledger
  - create: payments/ledger
