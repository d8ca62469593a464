title: You do not read your own writes
about: >-
  Writes go to the server, and reads come from the cache. Reported in
  kubernetes-sigs/controller-runtime#245.
steps:
  - create: payments/checkout
    say: One pod, at version 101.
  - start
  - pause: watch
    say: The watch is a few milliseconds behind.
  - update: payments/checkout
    with: {metadata: {resourceVersion: "101", labels: {tier: gold}}}
    say: Our controller reads version 101, adds a label and writes the pod back. The server makes it 102.
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@101]
    say: The controller reads the pod again at once. Which version does it get?
    label: question
  - say: 101, without the label. A write reaches the cache only by way of the watch.
  - update: payments/checkout
    with: {metadata: {resourceVersion: "101", labels: {team: billing}}}
    fails: true
    say: Its next write is based on 101, so the server refuses it as a conflict. That refusal protects the label.
  - resume: watch
    say: The cure is to try again later, from a fresh read, or to go on from the object that the write returned.
  - update: payments/checkout
    with: {metadata: {resourceVersion: "102", labels: {team: billing}}}
  - expect:
      objects:
        payments/checkout: {metadata: {labels: {tier: gold, team: billing}}}
    say: Based on 102, the write goes through, and the pod has both labels.
