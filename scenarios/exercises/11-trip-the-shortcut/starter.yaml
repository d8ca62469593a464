title: Trip an old client-go fault
about: >-
  This informer has a fault of client-go v0.23.0. Change the update so that checkout still has the
  owner billing, but a lookup of billing no longer finds it.


  Hint: The faulty store does not put a key back in a bucket if that was its only one before. It
  does take the key out, unless that is its only one afterwards.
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
    with: {metadata: {labels: {tier: gold}}} # change this
