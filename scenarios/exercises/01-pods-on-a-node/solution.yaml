title: Find the pods on a node (solution)
steps:
  - addIndex: byNodeName
    path: .spec.nodeName
    say: The function reads one field, so each scheduled pod is in one bucket.
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
  - start
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: [payments/checkout]
