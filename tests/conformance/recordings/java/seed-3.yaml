title: Recorded from the real client, seed 3
client: java
informers:
  only:
    kind: Pod
    transform:
      drop: [.metadata.ownerReferences, .status]
    indexes: {byOwner: '{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}', byImage: '.spec.containers[*].image', byPriority: .spec.priority}
    handlers:
      log: {resync: 500ms}
check: [index-complete, index-sound, no-empty-bucket, key-matches, queue-well-formed, read-only]
steps:
  - bookmark
  - {expect: {synced: false, items: {}, queue: [], pending: {log: 0}}}
  - start
  - {pause: handlers}
  - bookmark
  - {query: lister.list, via: byNothing, args: [worker-a], fails: true}
  - {create: shop/web-2, with: {metadata: {labels: {tier: web, env: dev}}, spec: {nodeName: ''}}}
  - {query: lister.list, args: [shop-eu], returns: []}
  - {step: handlers}
  - {create: shop/web-10, with: {spec: {containers: []}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {step: handlers}
  - {query: lister.get, args: [ops, agent], returns: []}
  - {create: shop-eu/db, with: {metadata: {ownerReferences: [], labels: {tier: db, env: dev, app.kubernetes.io/name: search}}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}}}
  - compact
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}}}
  - bookmark
  - {step: handlers, handler: log, times: 3}
  - {create: ops/agent, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}], labels: {}}}}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {}}, calls: {log: [add shop/web-2@101, add shop/web-10@102, add shop-eu/db@103]}, pending: {log: 1}}}
  - {create: shop/db, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: b}, {kind: ReplicaSet, name: a}], labels: {app.kubernetes.io/name: search, tier: web, env: dev}}, spec: {priority: 0}}}
  - {update: shop/db, with: {metadata: {labels: {tier: web, env: dev}}, spec: {nodeName: worker-a}}}
  - {update: shop/web-2, with: {metadata: {labels: {tier: db}}, spec: {nodeName: worker-a}}}
  - {delete: shop-eu/db}
  - {delete: shop/web-10}
  - {create: shop/web-10, with: {metadata: {labels: {tier: web, env: prod}, ownerReferences: []}}}
  - {expect: {items: {ops/agent: 104, shop/db: 106, shop/web-10: 110, shop/web-2: 107}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop/db]}}, pending: {log: 7}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}, server: {ops/agent: 104, shop/db: 106, shop/web-10: 110, shop/web-2: 107}}}
  - {step: handlers, times: 2}
  - {expect: {items: {ops/agent: 104, shop/db: 106, shop/web-10: 110, shop/web-2: 107}, queue: [], requests: {list: 1, watch: 1}, pending: {log: 5}}}
  - {step: handlers, handler: log}
  - {delete: ops/agent}
  - {expect: {synced: true, queue: [], calls: {log: [add ops/agent@104, add shop/db@105, update shop/db@105->106]}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], ownerReferences: []}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop/db]}}, pending: {log: 6}}}
  - {update: ops/agent, with: {metadata: {labels: {app.kubernetes.io/name: null}}}, fails: true}
  - {wait: 2s}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop/db]}}, pending: {log: 6}, objects: {shop/db: {metadata: {generation: 2, labels: {tier: web}}, spec: {nodeName: worker-a, containers: null}, status: null}}}}
  - {delete: shop/db}
  - {expect: {items: {shop-eu/db: 112, shop/db: 113, shop/web-10: 110, shop/web-2: 107}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop/db]}}, pending: {log: 7}}}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold], labels: {app.kubernetes.io/name: cart}, ownerReferences: [{kind: Job, name: a}]}, status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'False'}]}, spec: {containers: [{image: envoy}, {image: nginx}, {image: envoy}], nodeName: worker-a}}}
  - {addIndex: byReady, path: '.status.conditions[?(@.type=="Ready")].status', fails: true}
  - {delete: shop/db}
  - {expect: {items: {ops/agent: 114, shop-eu/db: 112, shop/db: 113, shop/web-10: 110, shop/web-2: 107}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}, byPriority: {'0': [shop/db]}}, calls: {log: []}, pending: {log: 8}}}
  - {update: shop/web-10, with: {metadata: {labels: {tier: db, env: prod}}, status: {conditions: []}}}
  - {step: handlers, handler: log}
  - bookmark
  - {pause: queue}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 114, shop-eu/db: 112, shop/db: 113, shop/web-10: 115, shop/web-2: 107}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}, byPriority: {'0': [shop/db]}}, calls: {log: [update shop/web-2@101->107, delete shop-eu/db@108, delete shop/web-10@109, add shop/web-10@110, delete ops/agent@111, add shop-eu/db@112, update shop/db@106->113, add ops/agent@114, update shop/web-10@110->115]}, pending: {log: 0}}}
