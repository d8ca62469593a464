title: Survive an outage with no second list (key)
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
        log: [add payments/checkout@101]
