title: Recorded from the real client, seed 2
client: java
informers:
  only:
    kind: Pod
    indexes: {byApp: .metadata.labels.app\.kubernetes\.io/name, byImage: '.spec.containers[*].image', byPriority: .spec.priority}
    handlers:
      log: {}
      audit: {}
check: [index-complete, index-sound, no-empty-bucket, key-matches, queue-well-formed, read-only]
steps:
  - {expect: {synced: false, items: {}, queue: [], requests: {list: 0, watch: 0}}}
  - {query: lister.list, args: [shop-eu], returns: []}
  - {expect: {synced: false, items: {}, queue: [], pending: {log: 0, audit: 0}}}
  - start
  - {create: ops/agent, with: {spec: {containers: [{image: envoy}]}, status: {conditions: [{type: Scheduled, status: 'False'}]}}}
  - {expect: {items: {ops/agent: 101}, queue: [], indices: {namespace: {ops: [ops/agent]}, byApp: {}, byImage: {envoy: [ops/agent]}, byPriority: {}}}}
  - bookmark
  - bookmark
  - {expect: {synced: true, items: {ops/agent: 101}, queue: [], requests: {list: 1, watch: 1}, calls: {log: [add ops/agent@101], audit: [add ops/agent@101]}}}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold], ownerReferences: []}, spec: {nodeName: worker-a}}}
  - {wait: 3s}
  - {create: shop/web-10, with: {metadata: {labels: {}}}}
  - {update: shop/web-10, with: {metadata: {labels: {tier: db}}}}
  - {expect: {items: {ops/agent: 101, shop/web-10: 104, shop/web-2: 102}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2]}, byApp: {}, byImage: {envoy: [ops/agent]}, byPriority: {}}, calls: {log: [add shop/web-2@102, add shop/web-10@103, update shop/web-10@103->104], audit: [add shop/web-2@102, add shop/web-10@103, update shop/web-10@103->104]}, pending: {log: 0, audit: 0}, server: {ops/agent: 101, shop/web-10: 104, shop/web-2: 102}}}
  - {pause: handlers, handler: log}
  - {delete: shop/web-2}
  - {expect: {synced: true, items: {ops/agent: 101, shop/web-10: 104, shop/web-2: 105}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2]}, byApp: {}, byImage: {envoy: [ops/agent]}, byPriority: {}}}}
  - {create: shop/db, with: {spec: {containers: [{image: envoy}, {image: nginx}, {image: nginx}]}, metadata: {labels: {app.kubernetes.io/name: search, tier: api}}, status: {conditions: [{type: Scheduled, status: 'True'}]}}}
  - {expect: {synced: true, items: {ops/agent: 101, shop/db: 106, shop/web-10: 104, shop/web-2: 105}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db], nginx: [shop/db]}, byPriority: {}}, calls: {log: [], audit: [update shop/web-2@102->105, add shop/db@106]}}}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}}
  - {expect: {synced: true, queue: [], calls: {log: [], audit: [delete shop/web-2@107]}, pending: {log: 3, audit: 0}, objects: {ops/agent: {metadata: {generation: 1, labels: null}, spec: {nodeName: null, containers: [{image: envoy}]}, status: {conditions: [{type: Scheduled, status: 'False'}]}}}}}
  - {pause: handlers}
  - restart
  - {delete: shop/web-10}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db], nginx: [shop/db]}, byPriority: {}}, calls: {log: [], audit: []}}}
  - bookmark
  - {update: shop/db, with: {status: {conditions: []}, spec: {containers: [{image: envoy}]}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db]}, byPriority: {}}}}
  - {wait: 1s}
  - {expect: {synced: true, queue: [], calls: {log: [], audit: []}, objects: {shop/db: {metadata: {generation: 2, labels: {tier: api}}, spec: {nodeName: null, containers: [{image: envoy}]}, status: {conditions: []}}}}}
  - bookmark
  - {create: shop-eu/db, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: a}]}}}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: db, env: dev}}}}
  - {update: shop-eu/db, with: {spec: {priority: 10}}}
  - {wait: 2s}
  - {pause: queue}
  - {expect: {synced: true, queue: [], calls: {log: [], audit: []}}}
  - {resume: queue}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db]}, byPriority: {'10': [shop-eu/db]}}, calls: {log: [], audit: []}, pending: {log: 8, audit: 8}}}
  - {pause: watch}
  - {step: handlers, handler: audit}
  - {expect: {synced: true, items: {ops/agent: 101, shop-eu/db: 112, shop/db: 109}, queue: [], requests: {list: 2, watch: 2}, calls: {log: [], audit: [add ops/agent@101]}, pending: {log: 8, audit: 7}}}
  - {query: lister.get, args: [shop, web-10], returns: []}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db]}, byPriority: {'10': [shop-eu/db]}}, pending: {log: 8, audit: 7}}}
  - relist
  - {delete: shop-eu/db}
  - {create: shop/web-10, with: {metadata: {labels: {}}}}
  - {expect: {synced: true, items: {ops/agent: 101, shop-eu/db: 112, shop/db: 109}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db]}, byPriority: {'10': [shop-eu/db]}}, calls: {log: [], audit: []}, pending: {log: 11, audit: 10}, objects: {shop-eu/db: {metadata: {generation: 2, labels: {tier: db}}, spec: {nodeName: null, containers: null}, status: null}}, server: {ops/agent: 101, shop/db: 109, shop/web-10: 114}}}
  - disconnect
  - compact
  - reconnect
  - bookmark
  - {update: shop/db, with: {status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}}}
  - {expect: {synced: true, queue: [], requests: {list: 4, watch: 5}, calls: {log: [], audit: []}}}
  - {update: shop/db, with: {metadata: {labels: {tier: web, env: dev}, ownerReferences: [{kind: Job, name: a}]}}}
  - {expect: {items: {ops/agent: 101, shop/db: 109, shop/web-10: 114}, queue: [], requests: {list: 4, watch: 5}}}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {priority: 0}}}
  - {expect: {synced: true, items: {ops/agent: 101, shop/db: 109, shop/web-10: 114}, queue: [], requests: {list: 4, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10]}, byApp: {search: [shop/db]}, byImage: {envoy: [ops/agent, shop/db]}, byPriority: {}}, calls: {log: [], audit: []}, pending: {log: 15, audit: 14}}}
  - {create: shop-eu/db, with: {metadata: {labels: {tier: web, env: dev, app.kubernetes.io/name: cart}}, spec: {containers: [{image: nginx}]}, status: {conditions: [{type: Ready, status: 'True'}]}}}
  - {update: ops/agent, with: {metadata: {labels: {tier: db}}}}
  - {expect: {items: {ops/agent: 101, shop/db: 109, shop/web-10: 114}, queue: [], calls: {log: [], audit: []}}}
  - compact
  - {delete: ops/agent}
  - relist
  - {expect: {synced: true, queue: [], pending: {log: 20, audit: 19}, objects: {shop/web-2: {metadata: {generation: 1, labels: null}, spec: {nodeName: null, containers: null}, status: null}}}}
  - {delete: shop/web-2}
  - {expect: {items: {shop-eu/db: 118, shop/db: 116, shop/web-10: 114, shop/web-2: 117}, queue: [], requests: {list: 5, watch: 6}, calls: {log: [], audit: []}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}, server: {shop-eu/db: 118, shop/db: 116, shop/web-10: 114, shop/web-2: 121}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 118, shop/db: 116, shop/web-10: 114, shop/web-2: 121}, queue: [], requests: {list: 5, watch: 6}, indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop-eu/db], search: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop-eu/db]}, byPriority: {'0': [shop/web-2]}}, calls: {log: [add ops/agent@101, add shop/db@106, add shop/web-10@104, delete shop/web-10@108, update shop/db@106->109, add shop-eu/db@110, update shop-eu/db@110->111, update shop-eu/db@111->112, update ops/agent@101->101, update shop-eu/db@112->112, update shop/db@109->109, update ops/agent@101->101, update shop/db@109->109, add shop/web-10@114, delete shop-eu/db@112 tombstone, add shop-eu/db@118, update shop/db@109->116, update shop/web-10@114->114, add shop/web-2@117, delete ops/agent@101 tombstone, update shop/web-2@117->121], audit: [add shop/db@106, add shop/web-10@104, delete shop/web-10@108, update shop/db@106->109, add shop-eu/db@110, update shop-eu/db@110->111, update shop-eu/db@111->112, update ops/agent@101->101, update shop-eu/db@112->112, update shop/db@109->109, update ops/agent@101->101, update shop/db@109->109, add shop/web-10@114, delete shop-eu/db@112 tombstone, add shop-eu/db@118, update shop/db@109->116, update shop/web-10@114->114, add shop/web-2@117, delete ops/agent@101 tombstone, update shop/web-2@117->121]}, pending: {log: 0, audit: 0}}}
