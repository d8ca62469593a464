title: A Java Lister on another index
about: >-
  The Java Lister's constructor takes an index name. It looks like a way to get a Lister for one
  node, and half of it works.
client: java
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
steps:
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
    say: Two pods on two nodes, and an index by node.
  - create: payments/ledger
    with: {spec: {nodeName: worker-b}}
  - start
  - query: lister.list
    via: byNodeName
    args: [worker-a]
    returns: [payments/checkout]
    say: We build `new Lister<>(indexer, "worker-a", "byNodeName")`. Its `list()` reads the worker-a bucket.
  - query: lister.get
    via: byNodeName
    args: [worker-a, checkout]
    returns: []
    say: That Lister has just listed checkout. What does its `get("checkout")` return?
    label: question
  - say: Nothing. `get` takes worker-a for a namespace, and looks in items for the key worker-a/checkout.
  - query: getByKey
    args: [payments/checkout]
    returns: [payments/checkout]
    say: An index never changes an object's key. Use `byIndex` for other indexes, and real keys for `get`.
