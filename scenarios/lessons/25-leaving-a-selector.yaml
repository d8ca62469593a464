title: Leaving a selector looks like deletion
about: >-
  An informer with a selector sees only the objects that match. Reported in
  DataDog/datadog-agent#37695.
informers:
  pods:
    fieldSelector: status.phase=Running
steps:
  - start:
    say: To save memory, this informer asks the server for Running pods only.
  - create: payments/checkout
    with: {status: {phase: Pending}}
    say: A Pending pod does not match, so the informer hears nothing.
  - update: payments/checkout
    with: {status: {phase: Running}}
  - expect:
      calls:
        log: [add payments/checkout@102]
    say: When it starts to match, the update arrives as an add.
  - say: Next the pod will finish, and nobody will delete it. What call will the handler get?
    label: question
  - update: payments/checkout
    with: {status: {phase: Succeeded}}
  - expect:
      calls:
        log: [delete payments/checkout@103]
    say: A delete, like any other. It carries the last body that matched, so the pod in it is still Running.
  - query: lister.get
    args: [payments, checkout]
    returns: []
    say: Can the handler tell this from a real deletion by asking the Lister?
  - expect:
      items: {}
      server: {payments/checkout: 103}
    say: No, only the server knows that the pod still exists. Under a selector, a delete means only that the object has left your view.
