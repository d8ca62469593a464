title: Recorded from the real client, seed 2
client: go-realfifo
informers:
  only:
    kind: Pod
    indexes: {byApp: .metadata.labels.app\.kubernetes\.io/name, byImage: '.spec.containers[*].image', byPriority: .spec.priority}
    handlers:
      log: {}
      audit: {}
steps:
  - {expect: {synced: false, items: {}, queue: [], requests: {list: 0, watch: 0}, handlersSynced: {log: false, audit: false}}}
  - relist
  - {create: shop-eu/db, with: {spec: {containers: [{image: envoy}, {image: envoy}]}, status: {conditions: []}, metadata: {labels: {tier: db, env: prod}}}}
  - {expect: {queue: [], handlersSynced: {log: false, audit: false}}}
  - start
  - {pause: queue}
  - relist
  - {query: indexKeys, args: [namespace, worker-a], returns: []}
  - {create: shop/web-2, with: {metadata: {labels: {tier: web}, ownerReferences: [{kind: ReplicaSet, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {create: shop/web-2, with: {metadata: {labels: {tier: api, env: dev, app.kubernetes.io/name: search}, ownerReferences: [{kind: Job, name: a}]}, spec: {containers: [{image: envoy}, {image: nginx}], priority: 10}}, fails: true}
  - {expect: {synced: true, queue: [[ReplacedAll@101], [Added shop/web-2@102]], requests: {list: 2, watch: 2}, calls: {log: [add shop-eu/db@101 initial], audit: [add shop-eu/db@101 initial]}, handlersSynced: {log: true, audit: true}}}
  - {step: queue}
  - {expect: {synced: true, queue: [[Added shop/web-2@102]], handlersSynced: {log: true, audit: true}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: db}}, spec: {nodeName: null, containers: [{image: envoy}, {image: envoy}]}, status: {conditions: []}}}, server: {shop-eu/db: 101, shop/web-2: 102}}}
  - {step: queue, times: 3}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/web-2: 102}, queue: [], requests: {list: 2, watch: 2}, calls: {log: [update shop-eu/db@101->101, add shop/web-2@102], audit: [update shop-eu/db@101->101, add shop/web-2@102]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {update: shop/web-2, with: {metadata: {labels: {tier: db, env: prod}}, spec: {nodeName: worker-a}}}
  - {expect: {items: {shop-eu/db: 101, shop/web-2: 102}, queue: [[Updated shop/web-2@103]], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {}, byImage: {envoy: [shop-eu/db]}, byPriority: {}}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}}}
  - bookmark
  - {expect: {synced: true, queue: [[Updated shop/web-2@103], [Bookmark@103]], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {}, byImage: {envoy: [shop-eu/db]}, byPriority: {}}, calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {create: ops/agent, with: {status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {expect: {items: {shop-eu/db: 101, shop/web-2: 102}, queue: [[Updated shop/web-2@103], [Bookmark@103], [Added ops/agent@104]], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {}, byImage: {envoy: [shop-eu/db]}, byPriority: {}}}}
  - {create: shop/web-10, with: {spec: {}, metadata: {ownerReferences: [], labels: {tier: db, env: dev}}}}
  - {expect: {synced: true, queue: [[Updated shop/web-2@103], [Bookmark@103], [Added ops/agent@104], [Added shop/web-10@105]], calls: {log: [], audit: []}}}
  - {update: shop/web-10, with: {status: {conditions: [{type: Ready, status: 'True'}]}, metadata: {labels: {}}}}
  - disconnect
  - {expect: {synced: true, queue: [[Updated shop/web-2@103], [Bookmark@103], [Added ops/agent@104], [Added shop/web-10@105], [Updated shop/web-10@106]], calls: {log: [], audit: []}, pending: {log: 0, audit: 0}}}
  - {step: queue, times: 2}
  - {wait: 500ms}
  - {expect: {items: {shop-eu/db: 101, shop/web-2: 103}, queue: [[Added ops/agent@104], [Added shop/web-10@105], [Updated shop/web-10@106]], calls: {log: [update shop/web-2@102->103], audit: [update shop/web-2@102->103]}, handlersSynced: {log: true, audit: true}}}
  - {resume: queue}
  - {query: listIndexFuncValues, args: [byImage], returns: [envoy]}
  - {delete: shop/web-2}
  - {update: shop/web-10, with: {status: {conditions: []}, spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}]}}}
  - {create: shop/db, with: {spec: {nodeName: worker-a}, metadata: {labels: {tier: db}}}}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 101, shop/web-10: 106, shop/web-2: 103}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent]}, byImage: {envoy: [shop-eu/db]}, byPriority: {}}, calls: {log: [add ops/agent@104, add shop/web-10@105, update shop/web-10@105->106], audit: [add ops/agent@104, add shop/web-10@105, update shop/web-10@105->106]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {update: shop/web-10, with: {metadata: {ownerReferences: []}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent]}, byImage: {envoy: [shop-eu/db]}, byPriority: {}}}}
  - reconnect
  - {pause: watch}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent]}, byImage: {envoy: [shop-eu/db, shop/web-10], nginx: [shop/web-10]}, byPriority: {}}, pending: {log: 0, audit: 0}}}
  - {query: lister.list, args: [ops, 'tier in (web,api)'], returns: []}
  - {step: watch}
  - {expect: {queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent]}, byImage: {envoy: [shop-eu/db, shop/web-10], nginx: [shop/web-10]}, byPriority: {}}, calls: {log: [delete shop/web-2@107, update shop/web-10@106->108, add shop/db@109], audit: [delete shop/web-2@107, update shop/web-10@106->108, add shop/db@109]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - disconnect
  - compact
  - reconnect
  - bookmark
  - {update: shop/db, with: {status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}}}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 4}, calls: {log: [], audit: []}}}
  - {update: shop/db, with: {metadata: {labels: {tier: web, env: dev}, ownerReferences: [{kind: Job, name: a}]}}}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 4}, calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: {conditions: [{status: 'False', type: Ready}, {status: 'False', type: Scheduled}]}}}, server: {ops/agent: 104, shop-eu/db: 101, shop/db: 111, shop/web-10: 108}}}
  - {delete: shop-eu/db}
  - {expect: {queue: [], handlersSynced: {log: true, audit: true}}}
  - bookmark
  - {update: shop/web-10, with: {spec: {priority: 10, containers: [{image: envoy}, {image: envoy}]}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent]}, byImage: {envoy: [shop-eu/db, shop/web-10], nginx: [shop/web-10]}, byPriority: {}}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - disconnect
  - {update: ops/agent, with: {spec: {priority: 10}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], labels: {app.kubernetes.io/name: search}, ownerReferences: [{kind: Job, name: a}]}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'False'}]}}}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: null}}, spec: {priority: 0}}}
  - reconnect
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent]}, byImage: {envoy: [shop-eu/db, shop/web-10], nginx: [shop/web-10]}, byPriority: {}}, calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {delete: shop/web-10}
  - {expect: {queue: [], requests: {list: 2, watch: 5}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {update: shop/db, with: {status: {conditions: [{type: Ready, status: 'True'}]}, metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {expect: {queue: [], requests: {list: 2, watch: 5}, pending: {log: 0, audit: 0}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: {conditions: [{status: 'False', type: Ready}, {status: 'False', type: Scheduled}]}}}}}
  - {update: shop/db, with: {metadata: {labels: {tier: api}}}}
  - {query: list, returns: [ops/agent@104, shop-eu/db@101, shop/db@109, shop/web-10@108]}
  - bookmark
  - {step: watch}
  - relist
  - {update: shop/db, with: {spec: {nodeName: worker-b}, metadata: {labels: {}}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 114, shop-eu/db: 116, shop/db: 120}, queue: [], requests: {list: 3, watch: 6}, indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byApp: {cart: [ops/agent], search: [shop-eu/db]}, byImage: {}, byPriority: {'0': [shop-eu/db], '10': [ops/agent]}}, calls: {log: [update shop/db@109->110, delete shop/web-10@108 tombstone, update ops/agent@104->114, update shop-eu/db@101->116, update shop/db@110->119, update shop/db@119->120], audit: [update shop/db@109->110, delete shop/web-10@108 tombstone, update ops/agent@104->114, update shop-eu/db@101->116, update shop/db@110->119, update shop/db@119->120]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}, objects: {ops/agent: {metadata: {generation: 2, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: {conditions: [{status: 'False', type: Ready}, {status: 'False', type: Scheduled}]}}}, server: {ops/agent: 114, shop-eu/db: 116, shop/db: 120}}}
