title: Trip an old client-go fault (solution)
bugs: [index-shortcut]
informers:
  pods:
    indexes:
      byOwner: .metadata.ownerReferences[*].name
violates:
  go-deltafifo: [index-complete]
steps:
  - create: payments/checkout
    with: {metadata: {ownerReferences: [{name: billing}]}}
  - start
  - update: payments/checkout
    with: {metadata: {ownerReferences: [{name: billing}, {name: audit}]}}
    say: Going from one value to two, the key leaves billing's bucket and is not put back.
