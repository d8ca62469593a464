title: Handlers share an informer
about: Any number of handlers can share one list, one watch and one cache. A second informer shares nothing.
informers:
  shared:
    handlers: {billing: {}, metrics: {}}
  private:
    handlers: {audit: {}}
steps:
  - create: payments/checkout
    say: One pod, and several parts of a program that all care about it.
  - start:
    informer: shared
    say: Two parts of our program, billing and metrics, have a handler each on one informer.
  - expect:
      requests: {list: 1, watch: 1}
      calls:
        billing: [add payments/checkout@101 initial]
        metrics: [add payments/checkout@101 initial]
    informer: shared
    say: Both hear of checkout, from one list.
  - say: A third handler is about to join, and it must hear of every pod too. Will that take another list?
    label: question
  - addHandler: alerts
    informer: shared
  - expect:
      requests: {list: 1, watch: 1}
      calls:
        alerts: [add payments/checkout@101 initial]
    informer: shared
    say: No. A late handler gets an add for each object, straight from the cache.
  - query: lister.get
    informer: private
    args: [payments, checkout]
    returns: []
    say: >-
      The audit code has made a second informer, and not started it yet. The first one has checkout
      cached. Does the second find it?
  - say: No. Informers share nothing, which is why a program gets them all from one shared factory.
  - start:
    informer: private
    say: The second informer must fetch everything for itself.
  - expect:
      requests: {list: 1, watch: 1}
      items: {payments/checkout: 101}
    informer: private
    say: That costs a second list, a second watch and a second copy of every pod.
  - update: payments/checkout
    with: {status: {phase: Running}}
    say: And from now on, the server sends each change twice.
  - expect:
      calls:
        audit: [add payments/checkout@101 initial, update payments/checkout@101->102]
    informer: private
    say: So share an informer, and add a handler to it.
