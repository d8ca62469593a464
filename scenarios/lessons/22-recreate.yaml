title: Delete and re-create arrive as one update
about: >-
  The store compares keys, never uids. Reported in
  https://github.com/kubernetes/kubernetes/pull/141255.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
violates: [uid-stable]
steps:
  - create: payments/ledger
    with: {spec: {nodeName: worker-a}}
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
    say: One pod was deleted and another created. What calls did the handler get?
  - say: One update. The key was cached and is listed, so it looks like one pod that has changed.
  - query: byIndex
    args: [byNodeName, worker-b]
    returns: [payments/ledger@103]
    say: >-
      The cache is right, but nobody cleaned up after the pod on worker-a. In an update handler,
      compare the two uids. If they differ, treat it as a delete and an add.
