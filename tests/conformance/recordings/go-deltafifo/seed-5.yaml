title: Recorded from the real client, seed 5
client: go-deltafifo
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
  - {create: ops/agent, with: {metadata: {labels: {tier: web, app.kubernetes.io/name: cart}, ownerReferences: []}, spec: {priority: 10}}}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, handlersSynced: {log: true}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold]}, spec: {nodeName: worker-a, priority: 10}}}
  - {mutate: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {}}, fails: true}
  - {pause: watch}
  - {create: shop/db, with: {status: {conditions: []}, spec: {nodeName: worker-b}}}
  - {drop: watch}
  - {restart: null, staleBy: 2}
  - {create: shop/web-10, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: b}]}}}
  - {drop: watch}
  - {update: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: null}}}}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}}}
  - {update: ops/agent, with: {metadata: {labels: {tier: null, app.kubernetes.io/name: search}}}}
  - {pause: queue}
  - {expect: {synced: true, queue: [], indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}}
  - {step: watch, times: 3}
  - {resume: queue}
  - {update: ops/agent, with: {spec: {nodeName: worker-a}}}
  - {query: lister.get, args: [shop-eu, db], returns: []}
  - {mutate: shop-eu/db, with: {metadata: {ownerReferences: []}}, fails: true}
  - {expect: {synced: true, items: {}, queue: [], indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}}
