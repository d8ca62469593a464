title: Keys have no kind
about: >-
  Some articles draw a Deployment and a Service in one bucket. No informer holds both, and the
  shape of a key shows why.
informers:
  deployments: {kind: Deployment}
  services: {kind: Service}
steps:
  - start:
    say: An informer watches one kind. Here are two informers, each with its own store.
  - create: payments/checkout
    kind: Deployment
    with: {spec: {replicas: 2}}
    say: A Deployment and its Service often share a name.
  - create: payments/checkout
    kind: Service
    with: {spec: {type: ClusterIP}}
  - query: byIndex
    informer: services
    args: [namespace, payments]
    returns: [payments/checkout@102]
    say: We ask the services informer for everything in payments. How many objects come back?
    label: question
  - say: One, the Service. The Deployment is in the other store, under the very same key.
  - query: getByKey
    informer: deployments
    args: [payments/checkout]
    returns: [payments/checkout@101]
    say: >-
      A key is only namespace/name. If one store took both kinds, the Service would have
      overwritten this Deployment.
