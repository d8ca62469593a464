title: Swap a pod without a delete call (key)
violates: [uid-stable]
informers:
  pods:
    # An expect uses up the calls that it lists, so the key has a handler of its own.
    handlers: {log: {}, grader: {}}
steps:
  - expect:
      items: {payments/ledger: 103}
      calls:
        grader: [add payments/ledger@101 initial, update payments/ledger@101->103]
