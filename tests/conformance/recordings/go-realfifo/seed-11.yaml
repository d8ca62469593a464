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
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], labels: {tier: db, env: dev}}, status: {conditions: [{type: Scheduled, status: 'True'}]}}}
  - {create: shop/db, with: {metadata: {labels: {tier: db}}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'False'}]}, spec: {priority: 10, containers: [{image: envoy}]}}}
  - {pause: handlers, handler: audit}
  - {expect: {synced: true, items: {shop/web-2: 101}, queue: [], calls: {log: [add shop/web-2@101], audit: [add shop/web-2@101]}, pending: {log: 0, audit: 0}, server: {shop-eu/db: 102, shop/db: 103, shop/web-2: 101}}}
  - disconnect
  - compact
  - reconnect
  - {create: shop/web-10, with: {metadata: {labels: {tier: db, env: prod}, ownerReferences: []}}}
  - {mutate: shop/web-2, with: {metadata: {labels: {tier: web}}, spec: {}}}
  - {expect: {queue: [], indices: {namespace: {shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, handlersSynced: {log: true, audit: true}, server: {shop-eu/db: 102, shop/db: 103, shop/web-10: 104, shop/web-2: 101}}}
  - {resume: watch}
  - {mutate: shop-eu/db, with: {spec: {nodeName: worker-b, containers: [{image: envoy}, {image: envoy}]}, metadata: {labels: {tier: db, env: prod}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}}}
  - {query: listIndexFuncValues, args: [bySidecar], returns: []}
  - disconnect
  - {delete: shop/web-10}
  - {create: ops/agent, with: {spec: {}, metadata: {ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}], labels: {tier: web, env: dev}}}}
  - reconnect
  - {pause: watch}
  - {update: shop/web-2, with: {spec: {priority: 10}, status: {conditions: [{type: Scheduled, status: 'True'}]}}}
  - {drop: watch}
  - {update: shop-eu/db, with: {spec: {nodeName: worker-b}}}
  - {resume: watch}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 108, shop/db: 103, shop/web-2: 101}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, pending: {log: 0, audit: 7}, handlersSynced: {log: true, audit: true}}}
  - {query: index, args: [byNothing, shop-eu/db], fails: true}
  - {query: listIndexFuncValues, args: [byNode], returns: []}
  - {step: handlers, handler: audit}
  - disconnect
  - compact
  - reconnect
  - disconnect
  - {update: shop/web-2, with: {spec: {nodeName: ''}, metadata: {labels: {tier: db, env: dev}}}}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 108, shop/db: 103, shop/web-2: 101}, queue: [], requests: {list: 2, watch: 5}, calls: {log: [add shop-eu/db@102, add shop/db@103, update shop/web-2@101->101, add shop/web-10@104, delete shop/web-10@105, add ops/agent@106, update shop-eu/db@102->108], audit: [add shop-eu/db@102]}, handlersSynced: {log: true, audit: true}, server: {ops/agent: 106, shop-eu/db: 108, shop/db: 103, shop/web-2: 109}}}
  - {query: byIndex, args: [namespace, worker-a], returns: []}
  - {expect: {queue: [], requests: {list: 2, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, pending: {log: 0, audit: 6}}}
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web, env: dev}}, spec: {containers: [{image: envoy}], nodeName: worker-a}, status: {conditions: []}}}
  - {update: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: cart}}, spec: {containers: []}}}
  - {resume: handlers, handler: audit}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, calls: {log: [], audit: [add shop/db@103, update shop/web-2@101->101, add shop/web-10@104, delete shop/web-10@105, add ops/agent@106, update shop-eu/db@102->108]}, handlersSynced: {log: true, audit: true}}}
  - {wait: 500ms}
  - {pause: watch}
  - reconnect
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 6}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, pending: {log: 0, audit: 0}}}
  - {mutate: shop/db, with: {spec: {nodeName: worker-a, containers: [], priority: 10}, metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 108, shop/db: 103, shop/web-2: 101}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {delete: shop/web-2}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 108, shop/db: 103, shop/web-2: 101}, queue: [], requests: {list: 2, watch: 6}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {addHandler: late2}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 108, shop/db: 103, shop/web-2: 101}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {}, bySidecar: {}, byImage: {envoy: [shop/db]}}, calls: {log: [], audit: [], late2: [add ops/agent@106 initial, add shop-eu/db@108 initial, add shop/db@103 initial, add shop/web-2@101 initial]}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
  - disconnect
  - {delete: shop-eu/db}
  - {delete: shop/db}
  - {create: shop/db, with: {spec: {nodeName: '', priority: 0}, metadata: {labels: {tier: web, env: dev}}}}
  - compact
  - reconnect
  - {pause: queue}
  - {update: shop-eu/db, with: {metadata: {finalizers: []}}}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 113, shop/db: 115, shop/web-2: 112}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}, calls: {log: [update ops/agent@106->106, update shop-eu/db@108->113, update shop/db@103->115, update shop/web-2@101->112], audit: [update ops/agent@106->106, update shop-eu/db@108->113, update shop/db@103->115, update shop/web-2@101->112], late2: [update ops/agent@106->106, update shop-eu/db@108->113, update shop/db@103->115, update shop/web-2@101->112]}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {mutate: shop-eu/db, with: {metadata: {labels: {tier: api}}, status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'True'}]}}}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 113, shop/db: 115, shop/web-2: 112}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byNode: {worker-b: [shop-eu/db]}, bySidecar: {}, byImage: {}}, calls: {log: [], audit: [], late2: []}}}
  - disconnect
  - {update: shop/web-10, with: {spec: {containers: [{image: nginx}, {image: envoy}]}}}
  - {update: ops/agent, with: {spec: {containers: [{image: nginx}]}}}
  - compact
  - reconnect
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 113, shop/db: 115, shop/web-2: 112}, queue: [[ReplacedAll@118]]}}
  - disconnect
  - {create: shop-eu/db, with: {metadata: {labels: {tier: api}}}}
  - {delete: shop-eu/db}
  - compact
  - reconnect
  - {create: shop-eu/db, with: {metadata: {ownerReferences: []}}}
  - {drop: watch}
  - {query: lister.list, args: [ops], returns: [ops/agent@106]}
  - {query: lister.list, args: [''], returns: [ops/agent@106, shop-eu/db@113, shop/db@115, shop/web-2@112]}
  - {resume: queue}
  - {query: getByKey, args: [ops/agent], returns: [ops/agent@118]}
  - {expect: {queue: [], requests: {list: 5, watch: 12}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2]}, byNode: {}, bySidecar: {}, byImage: {nginx: [ops/agent]}}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}, objects: {ops/agent: {metadata: {generation: 2, labels: {tier: web}}, spec: {nodeName: null, containers: [{image: nginx}]}, status: null}}}}
  - bookmark
  - {expect: {synced: true, queue: []}}
  - {mutate: shop/db, with: {metadata: {labels: {tier: null}}}}
  - disconnect
  - {delete: shop-eu/db}
  - compact
  - reconnect
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2]}, byNode: {}, bySidecar: {}, byImage: {nginx: [ops/agent]}}, pending: {log: 0, audit: 0, late2: 0}}}
  - {pause: queue}
  - {resume: watch}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 118, shop/db: 115, shop/web-2: 112}, queue: [], requests: {list: 6, watch: 14}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2]}, byNode: {}, bySidecar: {}, byImage: {nginx: [ops/agent]}}, calls: {log: [delete shop-eu/db@113 tombstone, update ops/agent@106->118, update shop/db@115->115, update shop/web-2@112->112, update ops/agent@118->118, update shop/db@115->115, update shop/web-2@112->112, update ops/agent@118->118, update shop/db@115->115, update shop/web-2@112->112], audit: [delete shop-eu/db@113 tombstone, update ops/agent@106->118, update shop/db@115->115, update shop/web-2@112->112, update ops/agent@118->118, update shop/db@115->115, update shop/web-2@112->112, update ops/agent@118->118, update shop/db@115->115, update shop/web-2@112->112], late2: [delete shop-eu/db@113 tombstone, update ops/agent@106->118, update shop/db@115->115, update shop/web-2@112->112, update ops/agent@118->118, update shop/db@115->115, update shop/web-2@112->112, update ops/agent@118->118, update shop/db@115->115, update shop/web-2@112->112]}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
