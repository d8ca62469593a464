title: Real informers miss a delete
about: The last write tells the test that a client has heard everything.
informers:
  pods:
    selector: tier!=batch
steps:
  - create: shop/cart
    with: {spec: {nodeName: worker-a}, metadata: {ownerReferences: [{kind: ReplicaSet, name: cart}]}}
  - create: shop/search
    with: {spec: {containers: [{image: nginx}]}}
  - create: shop/held
    with: {metadata: {finalizers: [example.com/hold]}}
  - start
  - disconnect
    # The watch was quiet and is resumed, so this is an ordinary delete.
  - create: shop/brief
  - delete: shop/brief
  - reconnect
  - delete: shop/held
  - update: shop/held
    with: {metadata: {finalizers: []}}
  - create: ops/report
  - update: ops/report
    with: {metadata: {labels: {tier: batch}}}
  - bookmark
  - disconnect
  - delete: shop/cart
  - update: shop/search
    with: {spec: {nodeName: worker-b}}
  - create: shop/late
  - wait: 500ms
  - compact
  - reconnect
    # A lost event: the next relist finds it out.
  - pause: watch
  - delete: shop/late
  - drop: watch
  - resume: watch
  - relist
  - create: zz/end
