title: Index by the controlling owner
about: >-
  Change the path of byController, so that it files a pod under kind/name of the one owner that has
  controller: true, and under no other owner. The key will try it on pods that you have not seen.


  Hint: In a path, [?(@.controller==true)] keeps the elements that pass the test, and {range
  LIST}{.a}/{.b}{end} joins two fields of each. See the lesson none-one-or-many.
steps:
  - addIndex: byController
    path: "{.metadata.ownerReferences[*].name}" # change this
  - create: payments/checkout
    with:
      metadata:
        ownerReferences: [{kind: Release, name: spring}, {kind: ReplicaSet, name: checkout, controller: true}]
  - start
  - query: byIndex
    args: [byController, ReplicaSet/checkout]
