title: Delete and re-create arrive as one update
about: >-
  The store compares keys, never uids. Reported in
  kubernetes/kubernetes#141255.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
violates: [uid-stable]
steps:
  - create: payments/ledger
    with: {spec: {nodeName: worker-a}}
    say: The ledger pod runs on worker-a.
  - start
  - disconnect:
    say: While the watch is down, ledger is deleted. A new pod takes its name, as in a StatefulSet.
  - delete: payments/ledger
  - create: payments/ledger
    with: {spec: {nodeName: worker-b}}
  - compact:
    say: The server forgets both events, so the informer will list. Will the handler hear of the delete?
    label: question
  - reconnect
  - expect:
      calls:
        log: [add payments/ledger@101 initial, update payments/ledger@101->103]
    say: No. It gets one update. The key was cached and is listed, so it looks like one pod that has changed.
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: []
    say: The store never saw a delete either. Is the old pod still filed under worker-a?
  - say: >-
      No, the cache is right. But no handler cleaned up after the old pod. In an update handler,
      compare the two uids. If they differ, treat it as a delete and an add.
