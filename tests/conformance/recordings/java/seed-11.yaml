title: Recorded from the real client, seed 11
client: java
informers:
  only:
    kind: Pod
    fieldSelector: spec.nodeName!=worker-a
    resync: 6s
    indexes: {byNode: .spec.nodeName, bySidecar: '.spec.containers[1].image', byImage: '.spec.containers[*].image'}
    handlers:
      log: {}
      audit: {}
check: []
steps:
  - bookmark
  - disconnect
  - compact
  - reconnect
  - start
  - {query: getByKey, args: [shop/web-2], returns: []}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {priority: 10}, status: {conditions: []}}}
  - {pause: watch}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}}}
  - {addIndex: byTier, path: '{.metadata.labels.tier}', fails: true}
  - {expect: {synced: true, queue: [], pending: {log: 0, audit: 0}}}
  - {step: watch, times: 2}
  - {expect: {items: {shop/web-2: 101}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/web-2]}, byNode: {}, bySidecar: {}, byImage: {}}, pending: {log: 0, audit: 0}, objects: {shop/web-2: {metadata: {generation: 1, labels: null}, spec: {nodeName: null, containers: null}, status: {conditions: []}}}}}
  - {mutate: shop/web-2, with: {metadata: {labels: {tier: db, env: dev}, ownerReferences: []}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, pending: {log: 0, audit: 0}, objects: {shop/web-2: {metadata: {generation: 1, labels: {tier: db}}, spec: {nodeName: null, containers: null}, status: {conditions: []}}}}}
  - {create: shop-eu/db, with: {spec: {nodeName: worker-b}}}
  - {expect: {synced: true, items: {shop/web-2: 101}, queue: []}}
  - bookmark
  - {query: byIndex, args: [byNothing, worker-a], fails: true}
  - disconnect
  - {update: shop/web-2, with: {metadata: {labels: {tier: web}}}}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold], labels: {tier: api}}}}
  - compact
  - reconnect
  - {resume: watch}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 102, shop/web-2: 103}, queue: [], calls: {log: [add shop/web-2@101, add ops/agent@104, add shop-eu/db@102, update shop/web-2@101->103], audit: [add shop/web-2@101, add ops/agent@104, add shop-eu/db@102, update shop/web-2@101->103]}, objects: {shop/web-2: {metadata: {generation: 1, labels: {tier: web}}, spec: {nodeName: null, containers: null}, status: {conditions: []}}}}}
  - {wait: 1s}
  - {pause: queue}
  - {expect: {queue: [], calls: {log: [], audit: []}, pending: {log: 0, audit: 0}, objects: {shop-eu/db: {metadata: {generation: 1, labels: null}, spec: {nodeName: worker-b, containers: null}, status: null}}, server: {ops/agent: 104, shop-eu/db: 102, shop/web-2: 103}}}
  - {query: listKeys, returns: [ops/agent, shop-eu/db, shop/web-2]}
  - relist
  - {addHandler: late2, resync: 500ms}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 102, shop/web-2: 103}, queue: [[Sync ops/agent@104], [Sync shop-eu/db@102], [Sync shop/web-2@103]], requests: {list: 3, watch: 4}, calls: {log: [], audit: [], late2: [add ops/agent@104, add shop-eu/db@102, add shop/web-2@103]}}}
  - {mutate: shop/web-2, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}], labels: {tier: api}}}}
  - {expect: {synced: true, items: {ops/agent: 104, shop-eu/db: 102, shop/web-2: 103}, queue: [[Sync ops/agent@104], [Sync shop-eu/db@102], [Sync shop/web-2@103]], requests: {list: 3, watch: 4}, calls: {log: [], audit: [], late2: []}}}
  - disconnect
  - {update: shop/web-2, with: {spec: {nodeName: worker-a}}}
  - compact
  - reconnect
  - disconnect
  - compact
  - reconnect
  - disconnect
  - {update: shop-eu/db, with: {spec: {priority: null}}}
  - {delete: ops/agent}
  - {create: shop-eu/db, with: {spec: {containers: [{image: nginx}, {image: envoy}], priority: 10}, metadata: {ownerReferences: [{kind: ReplicaSet, name: b}]}}, fails: true}
  - compact
  - reconnect
  - {delete: shop/web-2}
  - {expect: {synced: true, queue: [[Sync ops/agent@104, Sync ops/agent@106], [Sync shop-eu/db@102], [Sync shop/web-2@103, Deleted shop/web-2@103 tombstone]], requests: {list: 5, watch: 9}, calls: {log: [], audit: [], late2: []}, objects: {shop/web-2: {metadata: {generation: 1, labels: {tier: api}}, spec: {nodeName: null, containers: null}, status: {conditions: []}}}, server: {ops/agent: 106, shop-eu/db: 102, shop/web-2: 107}}}
  - {update: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {query: indexKeys, args: [namespace, worker-a], returns: []}
  - {mutate: shop-eu/db, with: {metadata: {ownerReferences: []}}}
  - {expect: {items: {ops/agent: 104, shop-eu/db: 102, shop/web-2: 103}, queue: [[Sync ops/agent@104, Sync ops/agent@106], [Sync shop-eu/db@102, Updated shop-eu/db@108], [Sync shop/web-2@103, Deleted shop/web-2@103 tombstone]], requests: {list: 5, watch: 9}, calls: {log: [], audit: [], late2: []}, objects: {shop-eu/db: {metadata: {generation: 1, labels: null}, spec: {nodeName: worker-b, containers: null}, status: null}}, server: {ops/agent: 106, shop-eu/db: 108, shop/web-2: 107}}}
  - disconnect
  - {update: shop/web-2, with: {metadata: {finalizers: []}}}
  - {create: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: search}, ownerReferences: []}, spec: {priority: 10}}}
  - compact
  - reconnect
  - {query: listKeys, returns: [ops/agent, shop-eu/db, shop/web-2]}
  - {resume: queue}
  - {expect: {queue: [], requests: {list: 6, watch: 11}}}
  - {pause: watch}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}, spec: {priority: 10}}}
  - {drop: watch}
  - {step: watch}
  - disconnect
  - compact
  - reconnect
  - {expect: {synced: true, queue: [], requests: {list: 7, watch: 13}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}}}
  - {update: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: null}}, spec: {priority: 0}}}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 108, shop/web-10: 110, shop/web-2: 111}, queue: [], requests: {list: 7, watch: 13}, calls: {log: [update ops/agent@104->104, update ops/agent@104->106, update shop-eu/db@102->102, update shop-eu/db@102->108, update shop/web-2@103->103, delete shop/web-2@103 tombstone, add shop/web-10@110, update ops/agent@106->106, update shop-eu/db@108->108, update shop/web-10@110->110, add shop/web-2@111], audit: [update ops/agent@104->104, update ops/agent@104->106, update shop-eu/db@102->102, update shop-eu/db@102->108, update shop/web-2@103->103, delete shop/web-2@103 tombstone, add shop/web-10@110, update ops/agent@106->106, update shop-eu/db@108->108, update shop/web-10@110->110, add shop/web-2@111], late2: [update ops/agent@104->104, update ops/agent@104->106, update shop-eu/db@102->102, update shop-eu/db@102->108, update shop/web-2@103->103, delete shop/web-2@103 tombstone, add shop/web-10@110, update ops/agent@106->106, update shop-eu/db@108->108, update shop/web-10@110->110, add shop/web-2@111]}, pending: {log: 0, audit: 0, late2: 0}}}
  - disconnect
  - {update: shop-eu/db, with: {metadata: {ownerReferences: [], labels: {tier: web, env: dev}}}}
  - {update: shop/web-10, with: {metadata: {labels: {tier: db, env: prod}}}}
  - {update: shop/web-10, with: {status: {conditions: [{type: Scheduled, status: 'False'}]}, metadata: {ownerReferences: [{kind: Job, name: a}]}}}
  - reconnect
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: null}}, server: {ops/agent: 106, shop-eu/db: 113, shop/web-10: 115, shop/web-2: 111}}}
  - disconnect
  - {update: shop-eu/db, with: {metadata: {labels: {tier: db, env: prod}}}}
  - {create: shop/db, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}, spec: {containers: [{image: envoy}, {image: nginx}], nodeName: worker-a}}}
  - {update: shop/db, with: {spec: {nodeName: ''}}}
  - reconnect
  - {expect: {items: {ops/agent: 106, shop-eu/db: 108, shop/web-10: 110, shop/web-2: 111}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}}}
  - {query: index, args: [bySidecar, shop/web-2], returns: []}
  - {query: lister.list, via: byNothing, args: [worker-a], fails: true}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 108, shop/web-10: 110, shop/web-2: 111}, queue: [], requests: {list: 7, watch: 15}, pending: {log: 0, audit: 0, late2: 0}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: api}}, spec: null, status: null}}, server: {ops/agent: 106, shop-eu/db: 116, shop/db: 118, shop/web-10: 115, shop/web-2: 111}}}
  - disconnect
  - {update: shop/web-2, with: {spec: {containers: []}, metadata: {labels: {tier: db, env: dev}}}}
  - {update: ops/agent, with: {spec: {priority: 10}}}
  - compact
  - {delete: ops/agent}
  - {drop: watch}
  - {query: lister.get, args: [shop, web-10], returns: [shop/web-10@110]}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 108, shop/web-10: 110, shop/web-2: 111}, queue: [], pending: {log: 0, audit: 0, late2: 0}}}
  - {delete: shop/web-10}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 108, shop/web-10: 110, shop/web-2: 111}, queue: [], requests: {list: 7, watch: 15}}}
  - {create: shop/web-10, with: {metadata: {labels: {tier: db, env: prod}}}}
  - {query: listIndexFuncValues, args: [namespace], fails: true}
  - {query: lister.list, args: [ops, 'tier notin (api),env!=dev'], fails: true}
  - {pause: queue}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}, pending: {log: 0, audit: 0, late2: 0}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: null}}, server: {ops/agent: 120, shop-eu/db: 116, shop/db: 118, shop/web-10: 122, shop/web-2: 119}}}
  - {pause: handlers, handler: audit}
  - {delete: shop/web-2}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 108, shop/web-10: 110, shop/web-2: 111}, queue: [], requests: {list: 7, watch: 15}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}, pending: {log: 0, audit: 0, late2: 0}}}
  - {wait: 2s}
  - {query: lister.list, via: namespace, args: [shop-eu], returns: [shop-eu/db@108]}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 120, shop-eu/db: 116, shop/db: 118, shop/web-10: 122, shop/web-2: 123}, queue: [], requests: {list: 8, watch: 17}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {nginx: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop/db]}}, calls: {log: [update ops/agent@106->120, update shop-eu/db@108->116, add shop/db@118, update shop/web-10@110->122, update shop/web-2@111->123], audit: [update ops/agent@106->120, update shop-eu/db@108->116, add shop/db@118, update shop/web-10@110->122, update shop/web-2@111->123], late2: [update ops/agent@106->120, update shop-eu/db@108->116, add shop/db@118, update shop/web-10@110->122, update shop/web-2@111->123]}, pending: {log: 0, audit: 0, late2: 0}}}
