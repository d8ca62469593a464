title: Empty buckets are never freed
about: Fixed in client-go v0.17.0 by https://github.com/kubernetes/kubernetes/pull/84970.
bugs: [empty-bucket-leak]
violates:
  go-deltafifo: [no-empty-bucket]
steps:
  - start
  - repeat: 3
    steps:
      - create: build-${i}/runner
      - delete: build-${i}/runner
    say: A CI system runs each build in a namespace of its own, and cleans up after it.
  - expect:
      items: {}
      indices:
        namespace: {build-0: [], build-1: [], build-2: []}
    only: [go-deltafifo]
    say: The store is empty, but each build has left a bucket. Lookups are right, and memory only grows.
  - say: The fix removes a bucket with its last key.
