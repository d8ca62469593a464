title: Make a later write jump the queue (key)
informers:
  pods:
    # An expect uses up the calls that it lists, so the key has a handler of its own.
    handlers: {log: {}, grader: {}}
steps:
  - resume: queue
  - expect:
      calls:
        grader: [add payments/checkout@101, update payments/checkout@101->103, add payments/ledger@102]
