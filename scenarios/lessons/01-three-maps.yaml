title: The store is three maps
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
steps:
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
  - start
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: [payments/checkout]
