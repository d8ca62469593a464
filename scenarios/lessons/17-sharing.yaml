title: Handlers share an informer
about: Any number of handlers can share one list, one watch and one cache. A second informer shares nothing.
informers:
  shared:
    handlers: {billing: {}, metrics: {}}
  private:
    handlers: {audit: {}}
steps:
  - create: payments/checkout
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
  - addHandler: alerts
    informer: shared
    say: A third handler joins late.
  - expect:
      requests: {list: 1, watch: 1}
      calls:
        alerts: [add payments/checkout@101 initial]
    informer: shared
    say: It needs to know of every pod. How many lists has the server answered now?
    label: question
  - say: Still one. A late handler gets an add for each object, straight from the cache.
  - start:
    informer: private
    say: The author of audit made an informer of their own, and did not ask the shared factory for one.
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
