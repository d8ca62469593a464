title: None, one or many values
about: An index function returns a list. The object's key goes into one bucket for each value in it.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
      byHostIP: .status.hostIP
      byOwner: "{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}"
steps:
  - start:
    say: This informer indexes pods by node, by host IP and by owner.
  - create: payments/checkout
    with:
      metadata:
        ownerReferences: [{kind: ReplicaSet, name: checkout}, {kind: Release, name: spring}]
      spec: {nodeName: worker-a}
      status: {hostIP: 10.0.0.1}
    say: >-
      checkout has one node and one host IP, but two owners. byOwner gives kind/name for each
      owner, so the key joins two of its buckets.
  - expect:
      indices:
        byNodeName: {worker-a: [payments/checkout]}
        byHostIP: {10.0.0.1: [payments/checkout]}
        byOwner: {ReplicaSet/checkout: [payments/checkout], Release/spring: [payments/checkout]}
    say: With the namespace index, that is one object in five buckets.
  - create: payments/ledger
    with:
      metadata:
        ownerReferences: [{kind: Release, name: spring}]
    say: ledger has not been scheduled, so it has no node and no host IP. Those functions give no value.
  - query: byIndex
    args: [byNodeName, ""]
    returns: []
    say: Can we find the unscheduled pod by looking up the empty node name?
    label: question
  - say: >-
      No. No value means that the object is not in that index at all. To find such pods, write a
      function in your client that does give them one, even if it is only the empty string.
  - query: byIndex
    args: [byOwner, Release/spring]
    returns: [payments/checkout, payments/ledger]
    say: ledger is still in items, and in each index whose function does give it a value.
