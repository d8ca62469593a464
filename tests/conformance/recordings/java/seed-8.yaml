title: Recorded from the real client, seed 8
client: java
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
  - {expect: {items: {}, queue: []}}
  - {create: shop/web-10, with: {metadata: {labels: {}}}}
  - {expect: {synced: false, items: {}, queue: [], requests: {list: 0, watch: 0}, indices: {namespace: {}, byReady: {}, byImage: {}}}}
  - start
  - {update: ops/agent, with: {metadata: {labels: {tier: db, env: prod}}, status: {conditions: []}}}
  - {mutate: shop/web-10, with: {metadata: {ownerReferences: [{kind: Job, name: a}], labels: {app.kubernetes.io/name: cart, tier: db, env: dev}}, spec: {containers: [], nodeName: ''}, status: {conditions: [{type: Ready, status: 'True'}]}}}
  - {wait: 2s}
  - {create: shop/db, with: {metadata: {labels: {}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {pause: watch}
  - {create: shop/web-2, with: {metadata: {labels: {tier: api, env: dev}, ownerReferences: []}}}
  - {drop: watch}
  - {query: index, args: [namespace, ops/agent], returns: [ops/agent@106]}
  - {query: getByKey, args: [shop/web-2], returns: []}
  - {step: watch, times: 3}
  - {resume: watch}
  - {delete: shop/web-10}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 103, shop/db: 107}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {ops: [ops/agent], shop: [shop/db], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {create: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: cart}, ownerReferences: [{kind: ReplicaSet, name: a}, {kind: Job, name: a}]}, spec: {priority: 0}}}
  - {expect: {queue: [], requests: {list: 1, watch: 1}}}
  - disconnect
  - {update: shop/db, with: {metadata: {labels: {tier: null}}}}
  - {update: shop/web-2, with: {metadata: {labels: {tier: web}}, spec: {}}}
  - {delete: shop/db}
  - reconnect
  - {query: getIndexers, returns: [byImage, byReady, namespace]}
  - {pause: handlers}
  - {expect: {queue: [], calls: {log: [add ops/agent@102, add shop-eu/db@103, add shop/web-10@105, update ops/agent@102->106, add shop/db@107, delete shop/web-10@109, add shop/web-10@110, add shop/web-2@111, delete shop/db@112], audit: [add ops/agent@102, add shop-eu/db@103, add shop/web-10@105, update ops/agent@102->106, add shop/db@107, delete shop/web-10@109, add shop/web-10@110, add shop/web-2@111, delete shop/db@112], metrics: [add ops/agent@102, add shop-eu/db@103, add shop/web-10@105, update ops/agent@102->106, add shop/db@107, delete shop/web-10@109, add shop/web-10@110, add shop/web-2@111, delete shop/db@112]}}}
  - {update: shop-eu/db, with: {spec: {nodeName: ''}, metadata: {labels: {tier: web, env: prod}}}}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}}, calls: {log: [], audit: [], metrics: []}}}
  - {update: shop/web-2, with: {metadata: {ownerReferences: []}, status: {conditions: []}}}
  - {query: lister.list, args: [shop-eu], returns: [shop-eu/db@113]}
  - {pause: watch}
  - {create: shop/db, with: {metadata: {ownerReferences: [{kind: Job, name: a}], labels: {tier: web, env: prod, app.kubernetes.io/name: search}}, status: {conditions: []}, spec: {priority: 10}}}
  - {drop: watch}
  - {step: handlers}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 113, shop/web-10: 110, shop/web-2: 114}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}}, calls: {log: [update shop-eu/db@103->113, update shop/web-2@111->114], audit: [update shop-eu/db@103->113, update shop/web-2@111->114], metrics: [update shop-eu/db@103->113, update shop/web-2@111->114]}, pending: {log: 0, audit: 0, metrics: 0}}}
