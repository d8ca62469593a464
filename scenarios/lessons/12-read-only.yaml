title: Never edit what the cache gives you
about: >-
  A lookup returns the cache's own object, not a copy. Edit it and the indexes go wrong. An index
  function whose answer changes over time does the same: jtblin/kube2iam#178.
informers:
  pods:
    indexes:
      byTier: .metadata.labels.tier
violates: [read-only, index-complete, index-sound]
steps:
  - create: payments/checkout
    with: {metadata: {labels: {tier: silver}}}
    say: One pod, indexed by its tier label, which is silver.
  - start
  - mutate: payments/checkout
    with: {metadata: {labels: {tier: gold}}}
    say: >-
      Our code gets checkout from the Lister and sets its tier to gold, without copying it first.
      The store is not told, so no index function runs.
    label: edited
  - query: byIndex
    args: [byTier, gold]
    returns: []
    say: The cached pod now says gold. Does a lookup of gold find it?
  - say: No. Its key is still under silver. Now the pod will be deleted. Will that clean up?
  - delete: payments/checkout
  - query: byIndex
    args: [byTier, silver]
    returns: [null]
    say: The store is empty. What does a lookup of silver return?
    label: question
  - say: >-
      A nil object. The delete ran the function on the edited pod, got gold, and never looked under
      silver. The key there now points at nothing.
  - expect:
      items: {}
      indices:
        byTier: {silver: [payments/checkout]}
    say: The crash comes later, in some other reader. Make a deep copy before you edit.
  - relist:
    say: The informer lists everything again.
  - query: indexKeys
    args: [byTier, silver]
    returns: [payments/checkout]
    only: [go-deltafifo, java]
    say: Even that leaves the dead key. Only client-go v0.36 heals here, since a list rebuilds its indexes.
  - query: indexKeys
    args: [byTier, silver]
    returns: []
    only: [go-realfifo]
    say: In client-go v0.36 a list rebuilds the indexes, which heals them. Earlier versions and Java keep the dead key.
