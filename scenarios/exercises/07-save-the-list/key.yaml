title: Survive an outage with no second list (key)
informers:
  pods:
    # An expect uses up the calls that it lists, so the key has a handler of its own.
    handlers: {log: {}, grader: {}}
steps:
  - expect:
      server: {payments/settings: 102}
    kind: ConfigMap
  - compact
  - disconnect
  - reconnect
  - expect:
      requests: {list: 1}
      calls:
        grader: [add payments/checkout@101]
