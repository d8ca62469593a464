title: Swap a pod without a delete call (key)
violates: [uid-stable]
steps:
  - expect:
      items: {payments/ledger: 103}
      calls:
        log: [add payments/ledger@101 initial, update payments/ledger@101->103]
