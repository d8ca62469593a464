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
  - {mutate: shop/db, with: {metadata: {labels: {tier: db, env: dev, app.kubernetes.io/name: cart}}, spec: {priority: 10}}, fails: true}
  - {delete: shop/db}
  - {mutate: shop/db, with: {spec: {containers: [{image: envoy}, {image: envoy}], nodeName: ''}, metadata: {labels: {env: prod}, ownerReferences: [{kind: ReplicaSet, name: b}]}, status: {conditions: [{type: Ready, status: 'True'}]}}, fails: true}
  - {delete: shop/db, fails: true}
  - {expect: {items: {}, queue: [], requests: {list: 2, watch: 2}, calls: {log: []}}}
  - {create: ops/agent, with: {metadata: {labels: {tier: db, env: dev, app.kubernetes.io/name: cart}, ownerReferences: [{kind: ReplicaSet, name: a}, {kind: Job, name: a}]}, status: {conditions: []}, spec: {containers: [{image: nginx}], priority: 0}}}
  - {expect: {synced: true, items: {}, queue: [], calls: {log: []}}}
  - {create: shop/db, with: {metadata: {labels: {tier: api, env: prod}, ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}]}, spec: {nodeName: '', containers: [{image: envoy}]}}}
  - {create: shop/web-2, with: {spec: {}, metadata: {ownerReferences: [{kind: ReplicaSet, name: b}], labels: {app.kubernetes.io/name: cart}}, status: {conditions: [{type: Ready, status: 'False'}]}}}
  - {update: shop/web-2, with: {status: {conditions: []}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {update: ops/agent, with: {spec: {nodeName: worker-a}}}
  - {query: indexKeys, args: [namespace, worker-a], returns: []}
  - {query: byIndex, args: [namespace, worker-a], returns: []}
  - {expect: {queue: [], calls: {log: []}}}
  - {delete: shop/web-10}
  - {expect: {items: {}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, pending: {log: 0}}}
  - {query: lister.list, args: [ops], returns: []}
  - disconnect
  - compact
  - reconnect
  - {delete: ops/agent}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 4}, indices: {namespace: {}, byTier: {}, bySidecar: {}, byOwner: {}}, calls: {log: []}, pending: {log: 0}}}
