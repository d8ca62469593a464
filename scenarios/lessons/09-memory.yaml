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
  - say: >-
      In managedFields, the server notes who set each field. Few controllers ever read it. What share
      of a small pod do you think it is?
    label: question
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
    say: Both informers get the same pod. The transform runs before the pod is stored.
  - expect:
      objects:
        payments/checkout:
          metadata: {managedFields: null}
          spec: {nodeName: worker-a}
    informer: trimmed
    say: >-
      Here it is 60%. As JSON, the pod takes 704 bytes in whole and 280 in trimmed. You pay that for
      each pod in the cluster, while an index entry adds only a key.
  - query: scan
    informer: whole
    args: [".metadata.managedFields[*].manager", kubelet]
    returns: [payments/checkout]
    say: Some code does read it. This finds the pods that the kubelet has written to.
  - query: scan
    informer: trimmed
    args: [".metadata.managedFields[*].manager", kubelet]
    returns: []
    say: What does the same code find in trimmed?
  - say: Nothing, and no error. A dropped field is gone for every reader, index and handler of that informer.
