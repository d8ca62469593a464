title: Indexing one object
about: >-
  One pod enters the store. Go through the write change by change, in the player or with
  `informer-sim replay indexing-one-object --detail index`.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
steps:
  - start:
    say: The store starts empty. Each index has a name and a function, and no buckets yet.
  - expect:
      indices: {byNodeName: {}, namespace: {}}
    say: Follow the next write through the three maps.
  - say: >-
      For each index, a write does this. The name finds the index in indices. The same name finds
      the function in indexers. The function turns the object into values.
  - say: Then each value finds its bucket, or makes one, and the object's key joins that bucket.
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
    say: For checkout, the two functions give worker-a and payments. Neither has a bucket, so both are made.
    label: first
  - expect:
      indices:
        byNodeName: {worker-a: [payments/checkout]}
        namespace: {payments: [payments/checkout]}
    say: The pod is stored once, and its key is in one bucket of each index.
  - say: Next comes web/frontend, also on worker-a. How many new buckets will it make?
    label: question
  - create: web/frontend
    with: {spec: {nodeName: worker-a}}
    label: second
  - expect:
      indices:
        byNodeName: {worker-a: [payments/checkout, web/frontend]}
        namespace: {payments: [payments/checkout], web: [web/frontend]}
    say: It made one, web, in the namespace index. In byNodeName it found worker-a and joined it.
  - query: indexKeys
    args: [namespace, worker-a]
    returns: []
    say: There is a bucket named worker-a. What do we get if we ask the namespace index for it?
  - say: Nothing. Each index has buckets of its own, so a lookup needs both the index's name and a value.
