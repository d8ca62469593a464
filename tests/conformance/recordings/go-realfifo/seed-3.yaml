title: Recorded from the real client, seed 3
client: go-realfifo
informers:
  only:
    kind: Pod
    transform:
      drop: [.metadata.ownerReferences, .status]
    indexes: {byOwner: '{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}', byImage: '.spec.containers[*].image', byPriority: .spec.priority}
    handlers:
      log: {resync: 500ms}
steps:
  - bookmark
  - {expect: {synced: false, items: {}, queue: [], pending: {log: 0}}}
  - start
  - {pause: handlers}
  - bookmark
  - {query: indexKeys, args: [byNothing, worker-a], fails: true}
  - {create: shop/web-2, with: {metadata: {labels: {tier: web, env: dev}}, spec: {nodeName: ''}}}
  - {query: lister.list, args: [shop-eu], returns: []}
  - {step: handlers}
  - {create: shop/web-10, with: {spec: {containers: []}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {step: handlers}
  - {query: lister.get, args: [ops, agent], returns: []}
  - {create: shop-eu/db, with: {metadata: {ownerReferences: [], labels: {tier: db, env: dev, app.kubernetes.io/name: search}}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}}}
  - compact
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, handlersSynced: {log: true}}}
  - relist
  - {create: shop/db, with: {metadata: {ownerReferences: [], labels: {tier: web}}, spec: {}}}
  - {update: shop/web-10, with: {metadata: {labels: {tier: web}}}}
  - {expect: {synced: true, queue: [], pending: {log: 6}, server: {shop-eu/db: 103, shop/db: 104, shop/web-10: 105, shop/web-2: 101}}}
  - {create: ops/agent, with: {spec: {containers: [{image: nginx}, {image: nginx}, {image: envoy}]}, metadata: {labels: {tier: web, app.kubernetes.io/name: cart}, ownerReferences: []}}}
  - {update: shop/web-10, with: {spec: {containers: []}}}
  - {delete: shop-eu/db}
  - bookmark
  - {expect: {items: {ops/agent: 106, shop/db: 104, shop/web-10: 105, shop/web-2: 101}, queue: [], calls: {log: [add shop/web-2@101, add shop/web-10@102]}, pending: {log: 8}, handlersSynced: {log: true}}}
  - {step: handlers, handler: log}
  - {expect: {synced: true, items: {ops/agent: 106, shop/db: 104, shop/web-10: 105, shop/web-2: 101}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byOwner: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}, byPriority: {}}, calls: {log: [add shop-eu/db@103]}, pending: {log: 7}}}
  - relist
  - {update: shop/web-2, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: a}, {kind: Job, name: a}]}, status: {conditions: []}}}
  - {delete: ops/agent}
  - {expect: {synced: true, queue: [], calls: {log: []}}}
  - {step: handlers, times: 3}
  - {step: handlers, times: 2}
  - {expect: {queue: []}}
  - {wait: 2s}
  - {expect: {synced: true, items: {shop/db: 104, shop/web-10: 105, shop/web-2: 108}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2]}, byOwner: {}, byImage: {}, byPriority: {}}, pending: {log: 8}}}
  - {step: handlers}
  - {update: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {delete: shop/web-2}
  - {expect: {synced: true, items: {shop/db: 104, shop/web-10: 105}, queue: [], calls: {log: [update shop-eu/db@103->103, update shop/web-10@102->102, update shop/web-2@101->101, add shop/db@104, update shop/web-10@102->105, add ops/agent@106]}, pending: {log: 9}, handlersSynced: {log: true}}}
  - {create: ops/agent, with: {status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'False'}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {update: shop/db, with: {spec: {priority: 0}}}
  - {update: shop/db, with: {spec: {containers: []}}}
  - {create: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - relist
  - compact
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 112, shop/db: 114, shop/web-10: 105, shop/web-2: 115}, queue: [], requests: {list: 4, watch: 4}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop/db]}}, calls: {log: [delete shop-eu/db@107, update ops/agent@106->106, update shop/db@104->104, update shop/web-10@105->105, update shop/web-2@101->101, update shop/web-2@101->108, delete ops/agent@109, update shop/web-2@108->110, delete shop/web-2@111, add ops/agent@112, update shop/db@104->113, update shop/db@113->114, add shop/web-2@115, update ops/agent@112->112, update shop/db@114->114, update shop/web-10@105->105, update shop/web-2@115->115]}, pending: {log: 0}, handlersSynced: {log: true}}}
