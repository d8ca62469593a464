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
  - {create: shop-eu/db, with: {metadata: {labels: {tier: web, env: prod, app.kubernetes.io/name: cart}}}}
  - compact
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}}}
  - bookmark
  - {step: handlers, handler: log, times: 3}
  - {create: ops/agent, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}], labels: {}}}}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {}}, calls: {log: [add shop/web-2@101, add shop/web-10@102, add shop-eu/db@103]}, pending: {log: 1}}}
  - {create: shop/db, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: a}], labels: {tier: web, env: prod}}, spec: {priority: 0}}}
  - {delete: ops/agent}
  - {expect: {synced: true, items: {shop-eu/db: 103, shop/db: 105, shop/web-10: 102, shop/web-2: 101}, queue: [], pending: {log: 3}, objects: {shop/web-2: {metadata: {generation: 1, labels: {tier: web}}, spec: {nodeName: '', containers: null}, status: null}}, server: {shop-eu/db: 103, shop/db: 105, shop/web-10: 102, shop/web-2: 101}}}
  - bookmark
  - {delete: shop/db}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop/db]}}, calls: {log: []}}}
  - {pause: watch}
  - {expect: {items: {shop-eu/db: 103, shop/db: 107, shop/web-10: 102, shop/web-2: 101}, queue: [], calls: {log: []}, pending: {log: 4}}}
  - disconnect
  - {update: shop-eu/db, with: {spec: {priority: 0}}}
  - {update: shop/web-2, with: {metadata: {labels: {tier: db}}}}
  - reconnect
  - {step: handlers, times: 2}
  - {expect: {items: {shop-eu/db: 103, shop/db: 107, shop/web-10: 102, shop/web-2: 101}, queue: [], requests: {list: 1, watch: 2}, pending: {log: 2}}}
  - {step: watch}
  - {create: ops/agent, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: db, env: dev}}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}, spec: {priority: 10}}}
  - {expect: {queue: []}}
  - {wait: 2s}
  - {expect: {synced: true, items: {shop-eu/db: 108, shop/db: 107, shop/web-10: 102, shop/web-2: 101}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop-eu/db, shop/db]}}, pending: {log: 3}}}
  - {step: handlers}
  - {update: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {delete: shop/web-2}
  - {expect: {synced: true, items: {shop-eu/db: 108, shop/db: 107, shop/web-10: 102, shop/web-2: 101}, queue: [], calls: {log: [add ops/agent@104, add shop/db@105, delete ops/agent@106]}, pending: {log: 2}}}
  - {create: shop/web-2, with: {spec: {containers: [{image: nginx}, {image: envoy}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {expect: {synced: true, queue: [], pending: {log: 2}}}
  - {step: handlers, handler: log}
  - {update: shop-eu/db, with: {spec: {priority: null}}}
  - {expect: {synced: true, items: {shop-eu/db: 108, shop/db: 107, shop/web-10: 102, shop/web-2: 101}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {}, byPriority: {'0': [shop-eu/db, shop/db]}}}}
  - {resume: watch}
  - {expect: {synced: true, items: {ops/agent: 110, shop-eu/db: 114, shop/db: 107, shop/web-10: 102, shop/web-2: 113}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}, byPriority: {'0': [shop/db], '10': [ops/agent]}}}}
  - {step: handlers, handler: log}
  - {expect: {synced: true, queue: [], pending: {log: 6}}}
  - {update: shop/db, with: {metadata: {finalizers: []}}}
  - {wait: 3s}
  - {expect: {synced: true, items: {ops/agent: 110, shop-eu/db: 114, shop/web-10: 102, shop/web-2: 113}, queue: []}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 110, shop-eu/db: 114, shop/web-10: 102, shop/web-2: 113}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byOwner: {}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}, byPriority: {'10': [ops/agent]}}, calls: {log: [update shop/db@105->107, update shop-eu/db@103->108, update shop/web-2@101->109, add ops/agent@110, update shop/web-2@109->111, delete shop/web-2@112, add shop/web-2@113, update shop-eu/db@108->114, delete shop/db@115]}, pending: {log: 0}, objects: {shop-eu/db: {metadata: {generation: 3, labels: {tier: web}}, spec: {nodeName: null, containers: null}, status: null}}, server: {ops/agent: 110, shop-eu/db: 114, shop/web-10: 102, shop/web-2: 113}}}
