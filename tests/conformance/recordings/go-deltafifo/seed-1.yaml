title: Recorded from the real client, seed 1
client: go-deltafifo
informers:
  first:
    kind: Pod
    indexes: {byReady: '.status.conditions[?(@.type=="Ready")].status', bySidecar: '.spec.containers[1].image'}
    handlers:
      log: {}
  second:
    kind: Pod
    namespace: shop
    fieldSelector: spec.nodeName=worker-b,metadata.name!=db
    indexes: {byNode: .spec.nodeName, bySidecar: '.spec.containers[1].image'}
    handlers:
      log: {}
steps:
  - {create: shop/db, with: {spec: {containers: [{image: envoy}]}, metadata: {labels: {tier: api}, ownerReferences: []}}, informer: first}
  - {expect: {synced: false, queue: [], requests: {list: 0, watch: 0}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {disconnect: null, informer: second}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold]}, status: {conditions: []}, spec: {priority: 10}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {pause: queue, informer: second}
  - {expect: {synced: false, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}}, informer: second}
  - {wait: 4s}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {nodeName: worker-b}}, informer: second}
  - start
  - {resume: queue, informer: second}
  - {create: shop-eu/db, with: {status: {conditions: []}, spec: {containers: [{image: nginx}]}}, informer: first}
  - {query: listKeys, informer: first, returns: [ops/agent, shop-eu/db, shop/db, shop/web-2]}
  - {restart: null, informer: first}
  - {update: shop/web-2, with: {spec: {containers: [{image: nginx}]}}, informer: second}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, calls: {log: [add shop/web-2@103 initial, update shop/web-2@103->105]}, handlersSynced: {log: true}}, informer: second}
  - {wait: 500ms}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/web-2]}, byNode: {worker-b: [shop/web-2]}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}, informer: second}
  - {wait: 7s}
  - {delete: shop/web-2, informer: first}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: null}}, status: {conditions: [{type: Scheduled, status: 'False'}]}}, informer: first}
  - {expect: {items: {ops/agent: 102, shop-eu/db: 104, shop/db: 107, shop/web-2: 106}, queue: [], pending: {log: 0}, handlersSynced: {log: true}}, informer: first}
  - {pause: queue, informer: first}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {}}, pending: {log: 0}, handlersSynced: {log: true}, server: {ops/agent: 102, shop-eu/db: 104, shop/db: 107, shop/web-2: 106}}, informer: first}
  - {resume: queue, informer: first}
  - {expect: {synced: true, queue: []}, informer: first}
  - {delete: shop/db, informer: second}
  - {relist: null, informer: second}
  - {expect: {synced: true, queue: [], calls: {log: [update shop/web-2@105->106, update shop/web-2@106->106]}, pending: {log: 0}}, informer: second}
  - {disconnect: null, informer: second}
  - {create: shop/web-10, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}], labels: {app.kubernetes.io/name: cart}}}, informer: second}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {expect: {synced: true, items: {}, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: [delete shop/web-2@106 tombstone]}, handlersSynced: {log: true}}, informer: second}
  - {pause: queue, informer: second}
  - {expect: {items: {}, queue: [], calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}, informer: second}
  - {update: ops/agent, with: {metadata: {labels: {tier: db, env: dev}}}, informer: second}
  - {wait: 4s}
  - {expect: {synced: true, queue: [], requests: {list: 3, watch: 4}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {query: byIndex, args: [bySidecar, worker-a], informer: second, returns: []}
  - {pause: handlers, handler: log, informer: second}
  - {expect: {synced: true, queue: [], calls: {log: []}}, informer: second}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: web, env: prod}}, spec: {nodeName: ''}}, informer: first}
  - {create: shop/db, with: {metadata: {labels: {tier: db, env: dev}}}, informer: second}
  - {expect: {queue: [], requests: {list: 3, watch: 4}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}, informer: second}
  - {update: ops/agent, with: {metadata: {ownerReferences: [{kind: Job, name: a}], labels: {tier: web, env: dev}}}, informer: first}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 2}}, informer: first}
  - {pause: watch, informer: second}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {containers: []}}, informer: second}
  - {expect: {synced: true, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, pending: {log: 0}, handlersSynced: {log: true}}, informer: second}
  - {query: index, args: [bySidecar, shop-eu/db], informer: first, returns: []}
  - {update: shop/web-2, with: {metadata: {labels: {tier: web, env: prod}}, spec: {priority: 10}}, informer: first}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {nodeName: worker-a}}, informer: first}
  - {disconnect: null, informer: first}
  - {delete: shop/db, informer: first}
  - {delete: shop/web-10, informer: first}
  - {update: shop/web-2, with: {spec: {nodeName: null}, status: {conditions: [{type: Scheduled, status: 'False'}]}}, informer: first}
  - {expect: {items: {ops/agent: 114, shop-eu/db: 112, shop/db: 117, shop/web-10: 109, shop/web-2: 116}, queue: [], requests: {list: 2, watch: 2}, pending: {log: 0}}, informer: first}
  - {wait: 4s}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, calls: {log: [add ops/agent@102 initial, add shop/db@101 initial, add shop/web-2@103 initial, add shop-eu/db@104, add ops/agent@102 initial, add shop-eu/db@104 initial, add shop/db@101 initial, add shop/web-2@103 initial, update shop/web-2@103->105, update shop/web-2@105->106, update shop/db@101->107, delete shop/db@108, add shop/web-10@109, delete shop/web-2@110, update ops/agent@102->111, update shop-eu/db@104->112, add shop/db@113, update ops/agent@111->114, add shop/web-2@115, update shop/web-2@115->116, update shop/db@113->117]}, pending: {log: 0}}, informer: first}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: db}, ownerReferences: []}}, informer: second}
  - {create: shop/db, with: {status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}}, informer: second}
  - {resume: watch, informer: second}
  - {delete: shop/web-2, informer: first}
  - {expect: {items: {ops/agent: 114, shop-eu/db: 112, shop/db: 117, shop/web-10: 109, shop/web-2: 116}, queue: [], calls: {log: []}, handlersSynced: {log: true}}, informer: first}
  - {wait: 4s}
  - {expect: {synced: true, items: {ops/agent: 114, shop-eu/db: 112, shop/db: 117, shop/web-10: 109, shop/web-2: 116}, queue: [], calls: {log: []}, pending: {log: 0}}, informer: first}
  - {addHandler: late1, informer: first}
  - {expect: {queue: [], pending: {log: 0, late1: 0}}, informer: first}
  - {update: ops/agent, with: {metadata: {labels: {tier: db, env: dev}}, status: {conditions: []}}, informer: first}
  - {expect: {items: {ops/agent: 114, shop-eu/db: 112, shop/db: 117, shop/web-10: 109, shop/web-2: 116}, queue: [], requests: {list: 2, watch: 2}, calls: {log: [], late1: [add ops/agent@114 initial, add shop-eu/db@112 initial, add shop/db@117 initial, add shop/web-10@109 initial, add shop/web-2@116 initial]}, pending: {log: 0, late1: 0}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}}, informer: first}
  - {disconnect: null, informer: second}
  - {create: shop-eu/db, with: {spec: {nodeName: ''}}, informer: second, fails: true}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}, informer: second}
  - {update: ops/agent, with: {metadata: {labels: {tier: db, env: dev}}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {update: shop/db, with: {metadata: {labels: {tier: api}}}, informer: second}
  - {expect: {queue: [], handlersSynced: {log: true}}, informer: second}
  - {pause: handlers, informer: second}
  - {expect: {items: {}, queue: [], requests: {list: 4, watch: 6}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {wait: 4s}
  - {create: shop/web-2, with: {spec: {}}, informer: first}
  - {resume: queue, informer: second}
  - {wait: 2s}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {}}, objects: {shop/web-2: {metadata: {generation: 2, labels: {tier: web}}, spec: {nodeName: null, containers: []}, status: null}}}, informer: first}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: null}}}, informer: second}
  - {expect: {synced: true, items: {}, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {wait: 500ms}
  - {delete: shop/db, informer: second}
  - {wait: 3s}
  - {pause: queue, informer: first}
  - {expect: {items: {ops/agent: 114, shop-eu/db: 112, shop/db: 117, shop/web-10: 109, shop/web-2: 116}, queue: [], requests: {list: 2, watch: 2}, pending: {log: 0, late1: 0}, objects: {shop-eu/db: {metadata: {generation: 2, labels: {tier: web}}, spec: {nodeName: '', containers: [{image: nginx}]}, status: {conditions: []}}}, server: {ops/agent: 124, shop-eu/db: 121, shop/web-2: 127}}, informer: first}
  - {resume: handlers, handler: log, informer: second}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 124, shop-eu/db: 121, shop/web-2: 127}, queue: [], requests: {list: 3, watch: 4}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {}}, calls: {log: [update ops/agent@114->124, update shop-eu/db@112->121, update shop/web-2@116->127, delete shop/db@117 tombstone, delete shop/web-10@109 tombstone], late1: [update ops/agent@114->124, update shop-eu/db@112->121, update shop/web-2@116->127, delete shop/db@117 tombstone, delete shop/web-10@109 tombstone]}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}, informer: first}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 4, watch: 6}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}, informer: second}
