title: Make the handler receive a tombstone (key)
steps:
  - expect:
      items: {}
      server: {}
      calls:
        log: [add payments/checkout initial, delete payments/checkout tombstone]
