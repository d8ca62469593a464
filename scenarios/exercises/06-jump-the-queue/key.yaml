title: Make a later write jump the queue (key)
steps:
  - resume: queue
  - expect:
      calls:
        log: [add payments/checkout@101, update payments/checkout@101->103, add payments/ledger@102]
