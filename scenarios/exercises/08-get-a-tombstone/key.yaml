title: Make the handler receive a tombstone (key)
informers:
  pods:
    # An expect uses up the calls that it lists, so the key has a handler of its own.
    handlers: {log: {}, grader: {}}
steps:
  - expect:
      items: {}
      server: {}
      calls:
        grader: [add payments/checkout initial, delete payments/checkout tombstone]
