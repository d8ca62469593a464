title: The store is three maps
about: >-
  A controller rarely asks the API server for a pod. It asks its informer, which keeps a copy of
  every pod in memory. That store is three maps: items, indexers and indices.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
steps:
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
    say: The API server has two pods, on two nodes.
  - create: payments/ledger
    with: {spec: {nodeName: worker-b}}
  - start:
    say: The informer starts, and copies them into its store. How they travel there is a later lesson.
    label: started
  - expect:
      items: {payments/checkout: 101, payments/ledger: 102}
    say: >-
      The first map, items, goes from a key (namespace/name) to the object. The number after the @
      is the object's resourceVersion.
  - query: getIndexers
    returns: [byNodeName, namespace]
    say: >-
      The second map, indexers, goes from an index's name to a function. The function of byNodeName
      reads a pod's .spec.nodeName.
  - expect:
      indices:
        byNodeName: {worker-a: [payments/checkout], worker-b: [payments/ledger]}
        namespace: {payments: [payments/checkout, payments/ledger]}
    say: >-
      The third map, indices, goes from an index's name to a value, and from the value to a set of
      keys, called a bucket.
  - create: web/frontend
    with: {spec: {nodeName: worker-a}}
    say: A third pod lands on worker-a. Its key joins one bucket in each index.
  - query: list
    returns: [payments/checkout, payments/ledger, web/frontend]
    say: Three pods are now filed in two indexes. How many objects does the store hold, three or six?
    label: question
  - say: Three. An object is stored once, in items. A bucket holds only keys.
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: [payments/checkout, web/frontend]
    say: So a lookup has two hops. The bucket gives keys, and items turns each key into its object.
