title: Where the memory goes
about: >-
  The store keeps the whole of every object, whichever fields you read. To see the bytes, run
  `informer-sim show memory --stats`.
informers:
  whole: {}
  trimmed:
    transform:
      drop: [.metadata.managedFields]
steps:
  - start:
    say: Two informers watch pods. The one called trimmed has a transform, which drops managedFields.
  - create: payments/checkout
    with:
      metadata:
        labels: {app: checkout}
        managedFields:
          - manager: kube-controller-manager
            operation: Update
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {f:labels: {.: {}, f:app: {}}}
              f:spec: {f:containers: {'k:{"name":"app"}': {.: {}, f:image: {}, f:name: {}}}}
          - manager: kubelet
            operation: Update
            apiVersion: v1
            fieldsType: FieldsV1
            subresource: status
            fieldsV1:
              f:status: {f:hostIP: {}, f:phase: {}}
      spec:
        nodeName: worker-a
        containers: [{name: app, image: checkout}]
      status: {phase: Running, hostIP: 10.0.0.1}
    say: The server notes in managedFields who set each field. Few controllers ever read it.
  - expect:
      objects:
        payments/checkout:
          metadata: {managedFields: null}
          spec: {nodeName: worker-a}
    informer: trimmed
    say: The transform ran before the pod was stored. How much of this pod do you think it saved?
    label: question
  - say: More than half of its bytes.
  - query: scan
    informer: whole
    args: [".metadata.managedFields[*].manager", kubelet]
    returns: [payments/checkout]
    say: Every copy costs that again, for each pod in the cluster. An index entry adds only a key.
  - query: scan
    informer: trimmed
    args: [".metadata.managedFields[*].manager", kubelet]
    returns: []
    say: The price is that a dropped field is gone for every reader, index and handler of that informer.
