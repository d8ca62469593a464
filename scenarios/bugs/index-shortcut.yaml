title: A key falls out of its bucket on gaining a second value
about: >-
  Came with client-go v0.23.0. Fixed in v0.23.6 and v0.24.0 by
  https://github.com/kubernetes/kubernetes/pull/109137.
bugs: [index-shortcut]
violates:
  go-deltafifo: [index-complete]
informers:
  pods:
    indexes:
      byOwner: .metadata.ownerReferences[*].name
steps:
  - create: payments/checkout
    with: {metadata: {ownerReferences: [{name: billing}]}}
  - start
  - update: payments/checkout
    with: {metadata: {ownerReferences: [{name: billing}, {name: audit}]}}
    say: The pod gains a second owner. Its key should leave billing's bucket, then join billing's and audit's.
  - query: byIndex
    args: [byOwner, billing]
    returns: []
    only: [go-deltafifo]
    say: It left. A shortcut then skipped joining billing, since that had been its only value.
  - say: The fix takes the shortcut only when there is one value before, and the same one value after.
