title: Recorded from the real client, seed 5
client: go-realfifo
informers:
  only:
    kind: Pod
    fieldSelector: spec.nodeName=worker-b,metadata.name!=db
    resync: 3s
    indexes: {byTier: '{.metadata.labels.tier}', bySidecar: '.spec.containers[1].image', byOwner: '{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}'}
    handlers:
      log: {}
check: []
steps:
  - start
  - restart
  - {query: byIndex, args: [byTier, worker-a], returns: []}
  - {expect: {items: {}, queue: [], requests: {list: 2, watch: 2}}}
  - {create: shop/db, with: {metadata: {labels: {tier: web, env: dev}}, spec: {nodeName: worker-a}}}
  - {delete: shop/db}
  - {query: lister.get, args: [shop, db], returns: []}
  - {wait: 2s}
  - {expect: {synced: true, items: {}, queue: [], calls: {log: []}, pending: {log: 0}}}
  - {create: ops/agent, with: {spec: {priority: 0, containers: [{image: envoy}]}, metadata: {labels: {app.kubernetes.io/name: search, tier: web, env: prod}, ownerReferences: []}}}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, handlersSynced: {log: true}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], labels: {app.kubernetes.io/name: search}, ownerReferences: [{kind: Job, name: a}]}, spec: {containers: [], nodeName: ''}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'False'}]}}}
  - {expect: {queue: [], indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, handlersSynced: {log: true}}}
  - {create: shop/db, with: {metadata: {ownerReferences: [], labels: {app.kubernetes.io/name: search}}, spec: {containers: [{image: envoy}, {image: nginx}]}, status: {conditions: []}}}
  - {expect: {items: {}, queue: [], handlersSynced: {log: true}}}
  - {addIndex: byNode, path: .spec.nodeName}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, calls: {log: []}}}
  - {create: shop/web-10, with: {spec: {nodeName: worker-b, priority: 0}, metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}], labels: {}}}}
  - {mutate: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {query: byIndex, args: [byOwner, Job/a], returns: [shop/web-10@106]}
  - {update: shop/db, with: {metadata: {labels: {tier: null}}}}
  - {expect: {synced: true, items: {shop/web-10: 106}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/web-10]}, byTier: {}, bySidecar: {}, byOwner: {Job/a: [shop/web-10], ReplicaSet/a: [shop/web-10]}, byNode: {worker-b: [shop/web-10]}}, pending: {log: 0}, handlersSynced: {log: true}}}
  - {query: byIndex, args: [byNode, worker-a], returns: []}
  - {update: ops/agent, with: {spec: {nodeName: worker-a}}}
  - {query: listIndexFuncValues, args: [namespace], returns: [shop]}
  - {create: shop/web-2, with: {metadata: {labels: {tier: db, env: prod}}, spec: {containers: [{image: nginx}, {image: nginx}, {image: nginx}]}}}
  - {expect: {synced: true, items: {shop/web-10: 106}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/web-10]}, byTier: {}, bySidecar: {}, byOwner: {Job/a: [shop/web-10], ReplicaSet/a: [shop/web-10]}, byNode: {worker-b: [shop/web-10]}}, calls: {log: [add shop/web-10@106]}}}
  - {addHandler: late1, resync: 2s}
  - {update: ops/agent, with: {status: {conditions: [{type: Ready, status: 'True'}]}}}
  - {expect: {items: {shop/web-10: 106}, queue: [], requests: {list: 2, watch: 2}, pending: {log: 0, late1: 0}}}
  - {update: ops/agent, with: {status: {conditions: []}, metadata: {labels: {tier: db, env: prod}}}}
  - {expect: {items: {shop/web-10: 106}, queue: [], calls: {log: [], late1: [add shop/web-10@106 initial]}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop/web-10: 106}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/web-10]}, byTier: {}, bySidecar: {}, byOwner: {Job/a: [shop/web-10], ReplicaSet/a: [shop/web-10]}, byNode: {worker-b: [shop/web-10]}}, calls: {log: [], late1: []}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
