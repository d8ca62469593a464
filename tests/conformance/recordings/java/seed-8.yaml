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
  - {mutate: shop/web-10, with: {spec: {containers: [{image: nginx}, {image: envoy}, {image: nginx}], nodeName: ''}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [ops/agent], nginx: [ops/agent]}}, calls: {log: [add ops/agent@102, add shop-eu/db@103, add shop/web-10@105, update ops/agent@102->106], audit: [add ops/agent@102, add shop-eu/db@103, add shop/web-10@105, update ops/agent@102->106], metrics: [add ops/agent@102, add shop-eu/db@103, add shop/web-10@105, update ops/agent@102->106]}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {update: shop-eu/db, with: {spec: {nodeName: worker-a}}}
  - {delete: shop-eu/db}
  - {expect: {synced: true, items: {ops/agent: 106, shop/web-10: 105}, queue: [], calls: {log: [update shop-eu/db@103->107, delete shop-eu/db@108], audit: [update shop-eu/db@103->107, delete shop-eu/db@108], metrics: [update shop-eu/db@103->107, delete shop-eu/db@108]}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {wait: 3s}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, pending: {log: 0, audit: 0, metrics: 0}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: '', containers: [{image: nginx}, {image: envoy}, {image: nginx}]}, status: null}}}}
  - {query: getByKey, args: [shop/web-2], returns: []}
  - {expect: {items: {ops/agent: 106, shop/web-10: 105}, queue: [], pending: {log: 0, audit: 0, metrics: 0}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: '', containers: [{image: nginx}, {image: envoy}, {image: nginx}]}, status: null}}}}
  - {create: shop/web-2, with: {metadata: {labels: {tier: web, env: dev}}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}, spec: {containers: [{image: envoy}, {image: nginx}]}}}
  - {expect: {synced: true, items: {ops/agent: 106, shop/web-10: 105, shop/web-2: 109}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2]}, byReady: {'False': [shop/web-2]}, byImage: {envoy: [ops/agent, shop/web-10, shop/web-2], nginx: [ops/agent, shop/web-10, shop/web-2]}}}}
  - {create: shop-eu/db, with: {metadata: {labels: {tier: db, env: prod}, ownerReferences: [{kind: ReplicaSet, name: a}]}}}
  - {expect: {items: {ops/agent: 106, shop-eu/db: 110, shop/web-10: 105, shop/web-2: 109}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {'False': [shop/web-2]}, byImage: {envoy: [ops/agent, shop/web-10, shop/web-2], nginx: [ops/agent, shop/web-10, shop/web-2]}}}}
  - {update: shop/web-10, with: {spec: {priority: 10}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - relist
  - {expect: {items: {ops/agent: 106, shop-eu/db: 110, shop/web-10: 111, shop/web-2: 109}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {'False': [shop/web-2]}, byImage: {envoy: [ops/agent, shop/web-2], nginx: [ops/agent, shop/web-2]}}, calls: {log: [update ops/agent@106->106, update shop/web-10@105->105, add shop/web-2@109, add shop-eu/db@110, update shop/web-10@105->111, update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109], audit: [update ops/agent@106->106, update shop/web-10@105->105, add shop/web-2@109, add shop-eu/db@110, update shop/web-10@105->111, update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109], metrics: [update ops/agent@106->106, update shop/web-10@105->105, add shop/web-2@109, add shop-eu/db@110, update shop/web-10@105->111, update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109]}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {wait: 7s}
  - {expect: {synced: true, items: {ops/agent: 106, shop-eu/db: 110, shop/web-10: 111, shop/web-2: 109}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {'False': [shop/web-2]}, byImage: {envoy: [ops/agent, shop/web-2], nginx: [ops/agent, shop/web-2]}}, pending: {log: 0, audit: 0, metrics: 0}}}
  - {delete: ops/agent}
  - {create: ops/agent, with: {status: {conditions: []}, spec: {containers: []}}}
  - {update: shop/web-2, with: {metadata: {ownerReferences: []}, status: {conditions: []}}}
  - {query: lister.list, args: [shop-eu], returns: [shop-eu/db@110]}
  - {pause: watch}
  - {create: shop/db, with: {status: {conditions: []}, metadata: {labels: {tier: db, env: prod}}}}
  - {drop: watch}
  - {update: shop/web-2, with: {spec: {containers: [{image: nginx}]}, status: {conditions: [{type: Scheduled, status: 'False'}]}}}
  - {expect: {synced: true, items: {ops/agent: 113, shop-eu/db: 110, shop/web-10: 111, shop/web-2: 114}, queue: [], pending: {log: 0, audit: 0, metrics: 0}}}
  - {query: getIndexers, returns: [byImage, byReady, namespace]}
  - {update: shop/web-2, with: {metadata: {labels: {tier: web, env: dev}}}}
  - {expect: {synced: true, items: {ops/agent: 113, shop-eu/db: 110, shop/web-10: 111, shop/web-2: 114}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 113, shop-eu/db: 110, shop/web-10: 111, shop/web-2: 116}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, byImage: {nginx: [shop/web-2]}}, calls: {log: [update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109, update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109, delete ops/agent@112, add ops/agent@113, update shop/web-2@109->114, update shop/web-2@114->116], audit: [update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109, update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109, delete ops/agent@112, add ops/agent@113, update shop/web-2@109->114, update shop/web-2@114->116], metrics: [update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109, update ops/agent@106->106, update shop-eu/db@110->110, update shop/web-10@111->111, update shop/web-2@109->109, delete ops/agent@112, add ops/agent@113, update shop/web-2@109->114, update shop/web-2@114->116]}, pending: {log: 0, audit: 0, metrics: 0}}}
