title: One pod's life, for explore to reorder
about: >-
  Nothing goes wrong in this order. Give it to `explore` with a bug switched on, another client or a careless
  handler, and it finds an order that does go wrong.
informers:
  pods:
    resync: 1h
    indexes:
      byImage: ".spec.containers[*].image"
    handlers:
      log: {resync: 0s}
      audit: {}
steps:
  - start
  - create: shop/cart
    with: {spec: {containers: [{image: nginx}]}}
  - update: shop/cart
    with: {spec: {containers: [{image: nginx}, {image: envoy}]}}
  - delete: shop/cart
  - create: shop/cart
    with: {spec: {containers: [{image: caddy}]}}
  - expect:
      items: {shop/cart: 104}
      indices: {byImage: {caddy: [shop/cart]}}
