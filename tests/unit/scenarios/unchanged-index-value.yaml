title: An update whose one index value seems unchanged leaves the index alone
about: Only an edit in place makes the shortcut visible, since the index then disagrees with the old object.
violates: [index-complete, index-sound, read-only]
informers:
  pods:
    indexes: {byNode: .spec.nodeName}
steps:
  - create: shop/cart
    with: {spec: {nodeName: worker-a}}
  - start
  - mutate: shop/cart
    with: {spec: {nodeName: worker-b}}
  - update: shop/cart
    with: {spec: {nodeName: worker-b}}
  - expect:
      indices:
        byNode: {worker-a: [shop/cart]}
