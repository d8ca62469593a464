title: A resync is not a relist
about: >-
  A resync replays the cache to the handlers, so that they can try again. It is often taken for a
  refresh from the server: kubernetes-client/java#725.
informers:
  pods:
    resync: 30s
violates: [cache-converges]
steps:
  - create: payments/checkout
    with: {status: {phase: Running}}
    say: One pod is running.
  - start:
    say: This informer has a resync period of 30 seconds.
  - wait: 30s
  - expect:
      calls:
        log: [add payments/checkout@101 initial, update payments/checkout@101->101]
    say: Nothing changed, yet the handler gets an update. Its old and new objects have the same version.
  - pause: watch
    say: Now we spoil the cache. The pod fails, and a faulty proxy loses the event.
  - update: payments/checkout
    with: {status: {phase: Failed}}
  - drop: watch
  - resume: watch
    say: The cache is now wrong, and the next resync is 30 seconds away. Will it repair the cache?
    label: question
  - wait: 30s
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@101]
    say: The server has version 102. After the resync, which version does the cache have?
  - say: Still 101. A resync reads the cache. It asks the server nothing, so it repairs nothing.
  - expect:
      requests: {list: 1, watch: 1}
      calls:
        log: [update payments/checkout@101->101]
    say: The server has still seen one list, and the handler has been given the old pod again.
  - relist:
    say: A relist does ask the server. It happens when a watch cannot go on, never on a timer.
  - expect:
      requests: {list: 2}
      items: {payments/checkout: 102}
    say: Now the cache is right.
