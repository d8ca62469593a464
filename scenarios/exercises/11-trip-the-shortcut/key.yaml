title: Trip an old client-go fault (key)
bugs: [index-shortcut]
informers:
  pods:
    indexes:
      byOwner: .metadata.ownerReferences[*].name
violates:
  go-deltafifo: [index-complete]
steps:
  - query: scan
    args: [".metadata.ownerReferences[*].name", billing]
    returns: [payments/checkout]
  - query: byIndex
    args: [byOwner, billing]
    returns: []
