title: Recorded from the real client, seed 11
client: go-realfifo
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
  - {query: getIndexers, returns: [byImage, byNode, bySidecar, namespace]}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {priority: 10}, status: {conditions: []}}}
  - {pause: watch}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, handlersSynced: {log: true, audit: true}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], labels: {tier: db}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}, spec: {containers: [{image: nginx}], priority: 10}}}
  - {expect: {synced: true, items: {shop/web-2: 101}, queue: [], indices: {namespace: {shop: [shop/web-2]}, byNode: {}, bySidecar: {}, byImage: {}}, handlersSynced: {log: true, audit: true}, objects: {shop/web-2: {metadata: {generation: 1, labels: null}, spec: {nodeName: null, containers: null}, status: {conditions: []}}}}}
  - {mutate: shop/web-2, with: {metadata: {labels: {tier: db, env: prod}, ownerReferences: []}, spec: {priority: 0, containers: []}, status: {conditions: []}}}
  - {delete: shop/web-2}
  - {expect: {synced: true, items: {shop/web-2: 101}, queue: [], pending: {log: 0, audit: 0}}}
  - {query: byIndex, args: [byImage, worker-a], returns: []}
  - {expect: {queue: [], calls: {log: [add shop/web-2@101], audit: [add shop/web-2@101]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {delete: shop/web-2}
  - disconnect
  - {update: shop/web-2, with: {metadata: {labels: {tier: web, env: prod, app.kubernetes.io/name: cart}}}}
  - {delete: shop-eu/db}
  - reconnect
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 2}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}}}
  - {query: lister.get, args: [shop, web-2], returns: [shop/web-2@101]}
  - disconnect
  - {create: shop/db, with: {metadata: {labels: {tier: db, env: dev}, ownerReferences: [{kind: ReplicaSet, name: a}]}, status: {conditions: []}, spec: {containers: [{image: envoy}]}}}
  - compact
  - reconnect
  - {expect: {synced: true, items: {shop-eu/db: 105, shop/db: 106, shop/web-2: 104}, queue: [], calls: {log: [add shop-eu/db@105, add shop/db@106, update shop/web-2@101->104], audit: [add shop-eu/db@105, add shop/db@106, update shop/web-2@101->104]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {query: indexKeys, args: [bySidecar, worker-a], returns: []}
  - {expect: {synced: true, items: {shop-eu/db: 105, shop/db: 106, shop/web-2: 104}, queue: [], requests: {list: 2, watch: 4}, calls: {log: [], audit: []}}}
  - {mutate: shop/web-2, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}}}
  - {delete: shop/web-2}
  - {delete: shop-eu/db}
  - disconnect
  - {update: shop/web-2, with: {spec: {nodeName: worker-a}}}
  - compact
  - reconnect
  - disconnect
  - compact
  - reconnect
  - disconnect
  - {update: shop-eu/db, with: {spec: {priority: null, nodeName: ''}}}
  - {delete: shop/web-2}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}}
  - reconnect
  - {create: ops/agent, with: {spec: {nodeName: '', containers: []}, metadata: {labels: {env: dev}}}}
  - {expect: {items: {shop-eu/db: 105, shop/db: 106}, queue: [], requests: {list: 3, watch: 8}, calls: {log: [delete shop/web-2@104 tombstone, update shop-eu/db@105->105, update shop/db@106->106], audit: [delete shop/web-2@104 tombstone, update shop-eu/db@105->105, update shop/db@106->106]}, handlersSynced: {log: true, audit: true}, server: {ops/agent: 110, shop-eu/db: 108, shop/db: 106}}}
  - {query: byIndex, args: [namespace, shop-eu], returns: [shop-eu/db@105]}
  - {expect: {queue: [], requests: {list: 3, watch: 8}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db], nginx: [shop-eu/db]}}, pending: {log: 0, audit: 0}}}
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web, env: dev}}, spec: {containers: [{image: envoy}], nodeName: worker-a}, status: {conditions: []}}}
  - {create: shop/web-2, with: {metadata: {labels: {tier: web, env: dev, app.kubernetes.io/name: cart}, ownerReferences: []}, spec: {containers: [{image: nginx}, {image: nginx}], nodeName: worker-b}}}
  - {pause: queue}
  - {expect: {items: {shop-eu/db: 105, shop/db: 106}, queue: [], requests: {list: 3, watch: 8}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {resume: watch}
  - bookmark
  - {query: byIndex, args: [namespace, worker-a], returns: []}
  - {expect: {synced: true, items: {shop-eu/db: 105, shop/db: 106}, queue: [[Updated shop-eu/db@108], [Added ops/agent@110], [Added shop/web-2@112], [Bookmark@112]], requests: {list: 3, watch: 8}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db], nginx: [shop-eu/db]}}, calls: {log: [], audit: []}}}
  - {resume: queue}
  - {expect: {queue: [], requests: {list: 3, watch: 8}}}
  - {delete: shop/web-2}
  - {expect: {items: {ops/agent: 110, shop-eu/db: 108, shop/db: 106}, queue: [], requests: {list: 3, watch: 8}, indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db], nginx: [shop-eu/db]}}, calls: {log: [update shop-eu/db@105->108, add ops/agent@110, add shop/web-2@112, delete shop/web-2@113], audit: [update shop-eu/db@105->108, add ops/agent@110, add shop/web-2@112, delete shop/web-2@113]}, handlersSynced: {log: true, audit: true}}}
  - {addHandler: late2}
  - {expect: {items: {ops/agent: 110, shop-eu/db: 108, shop/db: 106}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db], nginx: [shop-eu/db]}}, calls: {log: [], audit: [], late2: [add ops/agent@110 initial, add shop-eu/db@108 initial, add shop/db@106 initial]}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
  - disconnect
  - {update: shop-eu/db, with: {metadata: {finalizers: []}}}
  - {delete: shop/db}
  - {create: shop/db, with: {metadata: {ownerReferences: [], labels: {tier: web}}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'False'}]}, spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}], priority: 0}}}
  - compact
  - reconnect
  - {pause: queue}
  - {create: shop-eu/db, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}]}}}
  - {query: indexKeys, args: [bySidecar, worker-a], returns: []}
  - {query: indexKeys, args: [namespace, ops], returns: [ops/agent]}
  - {query: lister.get, args: [ops, agent], returns: [ops/agent@110]}
  - {expect: {queue: [[Added shop-eu/db@117]], requests: {list: 4, watch: 10}, indices: {namespace: {ops: [ops/agent], shop: [shop/db]}, byNode: {}, bySidecar: {envoy: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop/db]}}}}
  - disconnect
  - {delete: shop-eu/db}
  - {update: ops/agent, with: {metadata: {labels: {tier: db, env: prod}}}}
  - reconnect
  - {resume: queue}
  - {expect: {synced: true, queue: [], requests: {list: 4, watch: 11}, indices: {namespace: {ops: [ops/agent], shop: [shop/db]}, byNode: {}, bySidecar: {envoy: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop/db]}}}}
  - disconnect
  - {create: shop-eu/db, with: {metadata: {labels: {tier: api, env: dev, app.kubernetes.io/name: search}, ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}]}, spec: {containers: [{image: envoy}, {image: nginx}]}}}
  - {delete: ops/agent}
  - compact
  - reconnect
  - {create: ops/agent, with: {spec: {}, metadata: {labels: {app.kubernetes.io/name: cart}}, status: {conditions: [{type: Ready, status: 'False'}]}}}
  - {query: list, returns: [ops/agent@122, shop-eu/db@120, shop/db@116]}
  - {query: indexKeys, args: [byImage, envoy], returns: [shop-eu/db, shop/db]}
  - {expect: {synced: true, queue: [], requests: {list: 5, watch: 13}, calls: {log: [delete shop-eu/db@108 tombstone, update ops/agent@110->110, update shop/db@106->116, add shop-eu/db@117, delete shop-eu/db@118, update ops/agent@110->119, delete ops/agent@119 tombstone, add shop-eu/db@120, update shop/db@116->116, add ops/agent@122], audit: [delete shop-eu/db@108 tombstone, update ops/agent@110->110, update shop/db@106->116, add shop-eu/db@117, delete shop-eu/db@118, update ops/agent@110->119, delete ops/agent@119 tombstone, add shop-eu/db@120, update shop/db@116->116, add ops/agent@122], late2: [delete shop-eu/db@108 tombstone, update ops/agent@110->110, update shop/db@106->116, add shop-eu/db@117, delete shop-eu/db@118, update ops/agent@110->119, delete ops/agent@119 tombstone, add shop-eu/db@120, update shop/db@116->116, add ops/agent@122]}, pending: {log: 0, audit: 0, late2: 0}}}
  - {query: indexKeys, args: [byImage, envoy], returns: [shop-eu/db, shop/db]}
  - bookmark
  - {expect: {synced: true, queue: []}}
  - {mutate: shop-eu/db, with: {status: {conditions: [{type: Ready, status: 'False'}]}, spec: {priority: 0, containers: [{image: nginx}, {image: nginx}]}, metadata: {labels: {tier: db, env: dev, app.kubernetes.io/name: cart}, ownerReferences: []}}}
  - {delete: shop-eu/db}
  - {query: byIndex, args: [byImage, envoy], returns: [null, shop/db@116]}
  - disconnect
  - compact
  - reconnect
  - {expect: {queue: [], requests: {list: 5, watch: 14}, indices: {namespace: {ops: [ops/agent], shop: [shop/db]}, byNode: {}, bySidecar: {envoy: [shop/db]}, byImage: {envoy: [shop-eu/db, shop/db], nginx: [shop/db]}}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {update: ops/agent, with: {spec: {nodeName: null}}}
  - {pause: queue}
  - {expect: {synced: true, queue: [], calls: {log: [delete shop-eu/db@123], audit: [delete shop-eu/db@123], late2: [delete shop-eu/db@123]}, pending: {log: 0, audit: 0, late2: 0}}}
  - {pause: watch}
  - {query: lister.list, args: [ops, 'tier notin (api),env!=dev'], returns: [ops/agent@122]}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 122, shop/db: 116}, queue: [], requests: {list: 5, watch: 14}, indices: {namespace: {ops: [ops/agent], shop: [shop/db]}, byNode: {}, bySidecar: {envoy: [shop/db]}, byImage: {envoy: [shop-eu/db, shop/db], nginx: [shop/db]}}, calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: {conditions: [{status: 'False', type: Ready}]}}}, server: {ops/agent: 122, shop/db: 116, shop/web-10: 111}}}
