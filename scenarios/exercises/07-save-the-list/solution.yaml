title: Survive an outage with no second list (solution)
steps:
  - start
  - create: payments/checkout
  - create: payments/settings
    kind: ConfigMap
  - bookmark:
    say: The bookmark moves the reflector's version to 102, which the server will still remember.
