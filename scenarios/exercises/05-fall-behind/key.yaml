title: Read a stale version (key)
steps:
  - expect:
      server: {payments/checkout: 102}
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@101]
  - resume: watch
  - resume: queue
  - reconnect
  - expect:
      items: {payments/checkout: 102}
