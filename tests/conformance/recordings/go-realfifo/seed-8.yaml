title: Recorded from the real client, seed 8
client: go-realfifo
informers:
  only:
    kind: Pod
    resync: 3s
    indexes: {byReady: '.status.conditions[?(@.type=="Ready")].status', byImage: '.spec.containers[*].image'}
    handlers:
      log: {resync: 3s}
      audit: {resync: 500ms}
      metrics: {}
check: []
steps:
  - {create: shop/web-2, with: {metadata: {labels: {tier: web}}, spec: {priority: 10, nodeName: worker-b}}}
  - disconnect
  - {create: ops/agent, with: {spec: {priority: 10, containers: [{image: nginx}, {image: envoy}]}, metadata: {labels: {tier: db, env: dev}}}}
  - {create: shop-eu/db, with: {spec: {priority: 10}}}
  - {delete: shop/web-2}
  - compact
  - reconnect
  - {expect: {items: {}, queue: [], handlersSynced: {log: false, audit: false, metrics: false}}}
  - {query: lister.get, args: [shop, db], returns: []}
  - start
  - {update: ops/agent, with: {status: {conditions: []}}}
  - {pause: watch}
  - {step: watch}
  - {expect: {synced: true, queue: [], calls: {log: [add ops/agent@102 initial, add shop-eu/db@103 initial, update ops/agent@102->105], audit: [add ops/agent@102 initial, add shop-eu/db@103 initial, update ops/agent@102->105], metrics: [add ops/agent@102 initial, add shop-eu/db@103 initial, update ops/agent@102->105]}, pending: {log: 0, audit: 0, metrics: 0}, handlersSynced: {log: true, audit: true, metrics: true}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: db}}, spec: {nodeName: null, containers: [{image: nginx}, {image: envoy}]}, status: {conditions: []}}}}}
  - {pause: queue}
  - {delete: ops/agent}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {ops: [ops/agent], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}}}}
  - {resume: queue}
  - {step: watch, times: 3}
  - {expect: {items: {shop-eu/db: 103}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop-eu: [shop-eu/db]}, byReady: {}, byImage: {}}}}
  - {wait: 4s}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: b}]}, spec: {priority: 0}}}
  - {delete: ops/agent}
  - {wait: 3s}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, pending: {log: 0, audit: 0, metrics: 0}, handlersSynced: {log: true, audit: true, metrics: true}}}
  - {create: shop/db, with: {spec: {priority: 0}, metadata: {labels: {tier: db, env: dev}}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop-eu: [shop-eu/db]}, byReady: {}, byImage: {}}, calls: {log: [delete ops/agent@106, update shop-eu/db@103->103, update shop-eu/db@103->103], audit: [delete ops/agent@106, update shop-eu/db@103->103, update shop-eu/db@103->103, update shop-eu/db@103->103, update shop-eu/db@103->103, update shop-eu/db@103->103, update shop-eu/db@103->103, update shop-eu/db@103->103], metrics: [delete ops/agent@106, update shop-eu/db@103->103, update shop-eu/db@103->103]}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {mutate: shop-eu/db, with: {spec: {priority: 0, containers: [{image: nginx}], nodeName: worker-a}, metadata: {labels: {tier: api, env: dev}, ownerReferences: [{kind: ReplicaSet, name: b}, {kind: ReplicaSet, name: a}]}, status: {conditions: [{type: Scheduled, status: 'True'}]}}}
  - disconnect
  - {update: shop/db, with: {metadata: {labels: {tier: null}}}}
  - {create: shop/web-2, with: {metadata: {labels: {tier: web}}, spec: {containers: [{image: envoy}]}}}
  - {delete: shop/db}
  - reconnect
  - {step: watch}
  - {expect: {items: {ops/agent: 107, shop-eu/db: 103}, queue: [], indices: {namespace: {ops: [ops/agent], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {}}, calls: {log: [add ops/agent@107], audit: [add ops/agent@107], metrics: [add ops/agent@107]}}}
  - {create: shop/web-10, with: {status: {conditions: [{type: Scheduled, status: 'True'}]}, spec: {containers: [{image: envoy}, {image: envoy}]}, metadata: {ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}], labels: {app.kubernetes.io/name: search}}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {}}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {wait: 4s}
  - {step: watch, times: 3}
  - {expect: {synced: true, items: {ops/agent: 108, shop-eu/db: 103, shop/db: 110}, queue: [], requests: {list: 1, watch: 2}, calls: {log: [update ops/agent@107->107, update shop-eu/db@103->103, update ops/agent@107->108, add shop/db@109, update shop/db@109->110], audit: [update ops/agent@107->107, update shop-eu/db@103->103, update ops/agent@107->107, update shop-eu/db@103->103, update ops/agent@107->107, update shop-eu/db@103->103, update ops/agent@107->107, update shop-eu/db@103->103, update ops/agent@107->108, add shop/db@109, update shop/db@109->110], metrics: [update ops/agent@107->107, update shop-eu/db@103->103, update ops/agent@107->108, add shop/db@109, update shop/db@109->110]}, pending: {log: 0, audit: 0, metrics: 0}}}
  - relist
  - {update: shop/web-10, with: {metadata: {labels: {tier: web}}}}
  - {expect: {items: {ops/agent: 108, shop-eu/db: 103, shop/web-10: 113, shop/web-2: 111}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [shop/web-10, shop/web-2]}}, calls: {log: [delete shop/db@110 tombstone, add shop/web-10@113, add shop/web-2@111], audit: [delete shop/db@110 tombstone, update ops/agent@108->108, update shop-eu/db@103->103, add shop/web-10@113, add shop/web-2@111], metrics: [delete shop/db@110 tombstone, add shop/web-10@113, add shop/web-2@111]}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {update: ops/agent, with: {metadata: {finalizers: []}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 103, shop/web-10: 114, shop/web-2: 111}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [shop/web-10, shop/web-2]}}, calls: {log: [update shop/web-10@113->114, delete ops/agent@115], audit: [update shop/web-10@113->114, delete ops/agent@115], metrics: [update shop/web-10@113->114, delete ops/agent@115]}, pending: {log: 0, audit: 0, metrics: 0}, handlersSynced: {log: true, audit: true, metrics: true}}}
