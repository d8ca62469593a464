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
  - {create: shop/web-10, with: {metadata: {labels: {tier: db, env: prod}}, spec: {priority: 10}}}
  - {create: shop-eu/db, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}, calls: {log: []}}}
  - compact
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}}}
  - {update: shop/web-10, with: {metadata: {labels: {tier: web, env: dev}}}}
  - {delete: shop-eu/db}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 103, shop/web-2: 105}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}, calls: {log: []}, objects: {ops/agent: {metadata: {generation: 1, labels: null}, spec: null, status: null}}}}
  - reconnect
  - {expect: {synced: true, items: {ops/agent: 104, shop/web-10: 112, shop/web-2: 109}, queue: [], requests: {list: 2, watch: 4}, calls: {log: [update ops/agent@104->104, add shop/web-10@112, update shop/web-2@105->109, delete shop-eu/db@103 tombstone]}, pending: {log: 0}, objects: {ops/agent: {metadata: {generation: 1, labels: null}, spec: null, status: null}}}}
  - {addHandler: late1}
  - {query: byIndex, args: [namespace, worker-a], returns: []}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 4}, calls: {log: [], late1: [add ops/agent@104, add shop/web-10@112, add shop/web-2@109]}, pending: {log: 0, late1: 0}}}
  - {create: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {containers: [{image: nginx}, {image: envoy}]}, status: {conditions: [{type: Ready, status: 'False'}]}}, fails: true}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2]}, byPriority: {'10': [shop/web-10, shop/web-2]}}}}
  - {update: shop/web-2, with: {status: {conditions: []}, spec: {containers: [{image: nginx}, {image: nginx}, {image: nginx}]}}}
  - {wait: 1s}
  - {query: byIndex, args: [namespace, ops], returns: [ops/agent@104]}
  - {delete: shop/web-10}
  - {expect: {synced: true, items: {ops/agent: 104, shop/web-10: 112, shop/web-2: 109}, queue: [], objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: web}}, spec: {nodeName: null, containers: null}, status: null}}}}
  - {update: shop/web-2, with: {spec: {priority: 10}}}
  - {update: shop/web-2, with: {spec: {nodeName: null}, metadata: {labels: {tier: db, env: dev}}}}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 4}, pending: {log: 0, late1: 0}}}
  - {create: shop/db, with: {metadata: {labels: {tier: web, env: dev}}}}
  - {expect: {items: {ops/agent: 104, shop/web-10: 112, shop/web-2: 109}, queue: [], calls: {log: [], late1: []}, objects: {shop/web-2: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: null}}}}
  - disconnect
  - {create: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: cart, tier: db, env: dev}, ownerReferences: [{kind: ReplicaSet, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {delete: shop/db}
  - reconnect
  - {resume: watch}
  - {pause: watch}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 118, shop/web-2: 116}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'10': [shop/web-2]}}, calls: {log: [update shop/web-2@109->114, delete shop/web-10@115, update shop/web-2@114->116, add shop/db@117, add shop-eu/db@118, delete shop/db@119], late1: [update shop/web-2@109->114, delete shop/web-10@115, update shop/web-2@114->116, add shop/db@117, add shop-eu/db@118, delete shop/db@119]}, pending: {log: 0, late1: 0}}}
  - {create: shop/db, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'10': [shop/web-2]}}, pending: {log: 0, late1: 0}}}
  - {wait: 2s}
  - {addIndex: byPriority, path: .spec.priority, fails: true}
  - {wait: 500ms}
  - compact
  - {create: shop/web-10, with: {metadata: {labels: {tier: api}}}}
  - {expect: {synced: true, queue: [], calls: {log: [update ops/agent@104->104, update shop-eu/db@118->118, update shop/web-2@116->116], late1: [update ops/agent@104->104, update shop-eu/db@118->118, update shop/web-2@116->116]}}}
  - {wait: 2s}
  - {expect: {queue: [], pending: {log: 0, late1: 0}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: db}}, spec: null, status: null}}, server: {ops/agent: 104, shop-eu/db: 118, shop/db: 120, shop/web-10: 121, shop/web-2: 116}}}
  - {update: ops/agent, with: {metadata: {labels: {app.kubernetes.io/name: cart, tier: api}}}}
  - {query: getByKey, args: [shop/web-2], returns: [shop/web-2@116]}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 122, shop-eu/db: 118, shop/db: 120, shop/web-10: 121, shop/web-2: 116}, queue: [], requests: {list: 2, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'10': [shop/web-2]}}, calls: {log: [add shop/db@120, add shop/web-10@121, update ops/agent@104->122], late1: [add shop/db@120, add shop/web-10@121, update ops/agent@104->122]}, pending: {log: 0, late1: 0}, objects: {shop/web-2: {metadata: {generation: 2, labels: {tier: db}}, spec: {nodeName: null, containers: [{image: nginx}, {image: nginx}, {image: nginx}]}, status: {conditions: []}}}, server: {ops/agent: 122, shop-eu/db: 118, shop/db: 120, shop/web-10: 121, shop/web-2: 116}}}
