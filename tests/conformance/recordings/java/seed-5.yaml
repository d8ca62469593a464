title: Recorded from the real client, seed 5
client: java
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
  - {query: lister.get, args: [shop, web-10], returns: []}
  - {expect: {items: {}, queue: [], requests: {list: 2, watch: 2}}}
  - {create: shop/db, with: {metadata: {labels: {tier: web, env: dev}}, spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}]}}}
  - {create: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: search}}, status: {conditions: [{type: Ready, status: 'False'}]}, spec: {priority: 0}}}
  - {update: shop/db, with: {metadata: {labels: {tier: db}}}}
  - {query: byIndex, args: [byTier, worker-a], returns: []}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}}}
  - {mutate: shop/db, with: {metadata: {labels: {tier: db, env: dev, app.kubernetes.io/name: cart}}, spec: {priority: 10, nodeName: worker-b}}, fails: true}
  - {delete: shop/db}
  - {mutate: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {}}, fails: true}
  - {pause: watch}
  - {create: shop/db, with: {status: {conditions: []}, spec: {nodeName: worker-b}}}
  - {drop: watch}
  - {restart: null, staleBy: 2}
  - {update: shop/web-10, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: b}]}}}
  - {drop: watch}
  - {create: shop-eu/db, with: {metadata: {labels: {}}}}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}}}
  - {update: shop/db, with: {metadata: {labels: {tier: null}}}}
  - {expect: {items: {}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}}}
  - {create: shop/web-2, with: {metadata: {labels: {tier: db}}}}
  - {update: shop/db, with: {spec: {priority: null}}}
  - disconnect
  - {update: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: null}}}}
  - {update: shop-eu/db, with: {spec: {nodeName: null}}}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: db}, ownerReferences: [{kind: Job, name: a}]}}}
  - compact
  - reconnect
  - {mutate: shop/db, with: {spec: {priority: 0}}, fails: true}
  - {expect: {queue: [], requests: {list: 4, watch: 5}, calls: {log: []}, pending: {log: 0}}}
  - {delete: shop-eu/db}
  - {step: watch, times: 2}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 4, watch: 5}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, pending: {log: 0}}}
