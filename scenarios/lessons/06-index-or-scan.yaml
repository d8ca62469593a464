title: An index beats list-and-filter
about: An index moves work from each read to each write. Compare the objects that two lookups examine.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
steps:
  - repeat: 5
    steps:
      - create: web/frontend-${i}
        with: {spec: {nodeName: worker-b}}
    say: Five pods run on worker-b, and one on worker-a.
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
  - start
  - query: scan
    args: [.spec.nodeName, worker-a]
    returns: [payments/checkout]
    say: Without an index, you list every pod and test each one. That examines six objects to find one.
    label: scan
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: [payments/checkout]
    say: The index gives the same answer. How many objects does it examine?
    label: question
  - say: One. The cost of a scan grows with the cluster. The cost of a lookup grows only with its answer.
  - update: payments/checkout
    with: {metadata: {labels: {tier: gold}}}
    say: Writes pay for this. Only a label changes here, but the store cannot know that the node is the same.
  - say: >-
      So it runs every index function, on the old object and on the new, while readers wait. Keep
      those functions cheap: read a field, and never call the network.
