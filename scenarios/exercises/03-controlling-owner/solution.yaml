title: Index by the controlling owner (solution)
steps:
  - addIndex: byController
    path: "{range .metadata.ownerReferences[?(@.controller==true)]}{.kind}/{.name}{end}"
    say: The filter keeps the controlling owner, wherever it is in the list. The range joins its kind and name.
  - create: payments/checkout
    with:
      metadata:
        ownerReferences: [{kind: Release, name: spring}, {kind: ReplicaSet, name: checkout, controller: true}]
  - start
  - query: byIndex
    args: [byController, ReplicaSet/checkout]
    returns: [payments/checkout]
