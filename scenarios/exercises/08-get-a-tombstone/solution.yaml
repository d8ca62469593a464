title: Make the handler receive a tombstone (solution)
steps:
  - create: payments/checkout
  - start
  - disconnect:
    say: The informer misses the delete.
  - delete: payments/checkout
  - compact:
    say: Without this, the watch would resume and replay an ordinary delete.
  - reconnect
