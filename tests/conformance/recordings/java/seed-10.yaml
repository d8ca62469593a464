title: Recorded from the real client, seed 10
client: java
informers:
  only:
    kind: Pod
    resync: 6s
    indexes: {byPriority: .spec.priority}
    handlers:
      log: {resync: 500ms}
check: []
steps:
  - {wait: 1s}
  - start
  - {create: shop/web-2, with: {metadata: {labels: {tier: api}, ownerReferences: []}, status: {conditions: []}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/web-2]}, byPriority: {}}}}
  - {update: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: null}}}}
  - {wait: 3s}
  - {delete: shop/web-2}
  - {create: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: cart}, ownerReferences: [{kind: Job, name: a}]}, spec: {}}}
  - {query: index, args: [byPriority, shop-eu/db], returns: []}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop-eu: [shop-eu/db]}, byPriority: {}}, pending: {log: 0}}}
  - bookmark
  - disconnect
  - {create: ops/agent, with: {metadata: {ownerReferences: []}}}
  - reconnect
  - {create: shop/web-2, with: {metadata: {labels: {tier: db, app.kubernetes.io/name: cart}}, spec: {priority: 0, containers: [{image: envoy}, {image: envoy}, {image: nginx}]}}}
  - disconnect
  - {update: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {}}}
  - {delete: shop-eu/db}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}, calls: {log: [add shop/web-2@101, delete shop/web-2@102, add shop-eu/db@103, add ops/agent@104, add shop/web-2@105]}, pending: {log: 0}}}
  - {delete: shop/web-2}
  - {query: getIndexers, returns: [byPriority, namespace]}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [], calls: {log: []}}}
  - {pause: watch}
  - {create: shop/web-2, with: {spec: {priority: 10}, metadata: {labels: {env: dev}}}}
  - {drop: watch}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [], requests: {list: 1, watch: 2}}}
  - {create: shop/web-10, with: {spec: {priority: 0, containers: [{image: envoy}]}, status: {conditions: []}, metadata: {ownerReferences: [{kind: ReplicaSet, name: a}], labels: {tier: api}}}}
  - {step: watch, times: 3}
  - {mutate: ops/agent, with: {metadata: {labels: {tier: db, env: dev}}}}
  - {step: watch}
  - {expect: {queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}, calls: {log: []}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: db}}, spec: null, status: null}}}}
  - {wait: 2s}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [], requests: {list: 1, watch: 2}, calls: {log: []}}}
  - {delete: ops/agent}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold], labels: {}}, status: {conditions: [{type: Ready, status: 'False'}]}}, fails: true}
  - {update: shop/web-10, with: {spec: {nodeName: null}, metadata: {labels: {tier: db, env: prod}}}}
  - reconnect
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [], requests: {list: 1, watch: 3}}}
  - {wait: 7s}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [], requests: {list: 1, watch: 3}, calls: {log: [update ops/agent@104->104, update shop-eu/db@103->103, update shop/web-2@105->105, update ops/agent@104->104, update shop-eu/db@103->103, update shop/web-2@105->105]}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: db}}, spec: null, status: null}}}}
  - {pause: handlers}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 3}}}
  - {resume: handlers, handler: log}
  - {pause: queue}
  - {step: watch}
  - {create: shop/db, with: {metadata: {ownerReferences: []}}}
  - {update: shop/db, with: {spec: {priority: null}}}
  - {query: listIndexFuncValues, args: [namespace], fails: true}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [[Updated shop-eu/db@106]]}}
  - {update: shop/db, with: {metadata: {labels: {tier: web, env: prod}}}}
  - {expect: {queue: [[Updated shop-eu/db@106]], requests: {list: 1, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}}}
  - {step: handlers}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [[Updated shop-eu/db@106]], pending: {log: 0}}}
  - disconnect
  - {delete: shop/db}
  - {create: ops/agent, with: {metadata: {ownerReferences: []}}}
  - {create: shop/web-2, with: {status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'True'}]}, spec: {priority: 0, containers: []}, metadata: {labels: {app.kubernetes.io/name: cart}}}, fails: true}
  - compact
  - reconnect
  - disconnect
  - {create: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: cart, env: prod}, ownerReferences: []}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}, spec: {containers: [{image: envoy}, {image: nginx}]}}}
  - {update: shop-eu/db, with: {spec: {priority: 10}}}
  - reconnect
  - {expect: {items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [[Updated shop-eu/db@106, Deleted shop-eu/db@103 tombstone], [Sync ops/agent@117], [Sync shop/web-10@112], [Sync shop/web-2@109]], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}, pending: {log: 0}}}
  - {wait: 4s}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: null}}}}
  - {expect: {synced: true, queue: [[Updated shop-eu/db@106, Deleted shop-eu/db@103 tombstone], [Sync ops/agent@117], [Sync shop/web-10@112], [Sync shop/web-2@109]], pending: {log: 0}}}
  - {wait: 500ms}
  - compact
  - {update: shop/web-10, with: {metadata: {labels: {tier: api}}}}
  - {expect: {synced: true, queue: [[Updated shop-eu/db@106, Deleted shop-eu/db@103 tombstone], [Sync ops/agent@117], [Sync shop/web-10@112], [Sync shop/web-2@109]], calls: {log: []}}}
  - {wait: 2s}
  - {expect: {queue: [[Updated shop-eu/db@106, Deleted shop-eu/db@103 tombstone], [Sync ops/agent@117], [Sync shop/web-10@112], [Sync shop/web-2@109]], pending: {log: 0}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: null}}, server: {ops/agent: 117, shop-eu/db: 119, shop/web-10: 120, shop/web-2: 109}}}
  - {update: ops/agent, with: {metadata: {labels: {app.kubernetes.io/name: cart, tier: api}}}}
  - {query: getByKey, args: [shop/web-2], returns: [shop/web-2@105]}
  - {update: ops/agent, with: {status: {conditions: [{type: Ready, status: 'True'}]}, metadata: {labels: {tier: db, env: prod}}}}
  - {create: shop/db, with: {metadata: {finalizers: [example.com/hold], labels: {tier: db, env: dev}}}}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [[Updated shop-eu/db@106, Deleted shop-eu/db@103 tombstone], [Sync ops/agent@117], [Sync shop/web-10@112], [Sync shop/web-2@109]], calls: {log: []}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 122, shop-eu/db: 119, shop/db: 123, shop/web-10: 120, shop/web-2: 109}, queue: [], requests: {list: 2, watch: 6}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-10], '10': [shop-eu/db, shop/web-2]}}, calls: {log: [update shop-eu/db@103->106, delete shop-eu/db@103 tombstone, add shop-eu/db@118, update shop-eu/db@118->119, update ops/agent@104->117, update ops/agent@117->121, update ops/agent@121->122, add shop/web-10@112, update shop/web-10@112->120, update shop/web-2@105->109, add shop/db@123]}, pending: {log: 0}}}
