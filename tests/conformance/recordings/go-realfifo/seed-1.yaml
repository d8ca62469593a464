title: Recorded from the real client, seed 1
client: go-realfifo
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
  - {create: shop/db, with: {spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}], nodeName: worker-a}, status: {conditions: []}, metadata: {labels: {tier: db, env: prod}}}, informer: first}
  - {wait: 4s}
  - {pause: watch, informer: second}
  - compact
  - {pause: watch, informer: first}
  - start
  - {pause: queue, informer: first}
  - {pause: queue, informer: second}
  - {create: ops/agent, with: {metadata: {labels: {tier: db, env: prod}}, spec: {priority: 0, containers: [{image: envoy}, {image: envoy}]}}, informer: first}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {nodeName: worker-b}}, informer: second}
  - {resume: queue, informer: second}
  - {create: shop-eu/db, with: {status: {conditions: []}, spec: {containers: [{image: nginx}]}}, informer: first}
  - {query: listKeys, informer: first, returns: [shop/db]}
  - {restart: null, informer: first}
  - {update: shop/web-2, with: {spec: {containers: [{image: nginx}]}}, informer: second}
  - {expect: {queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, pending: {log: 0}}, informer: second}
  - {delete: shop-eu/db, informer: first}
  - {expect: {synced: false, queue: [[ReplacedAll@104]], indices: {namespace: {}, byReady: {}, bySidecar: {}}, calls: {log: [add shop/db@101 initial]}}, informer: first}
  - {wait: 7s}
  - {delete: shop/web-2, informer: first}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: null}}, status: {conditions: [{type: Scheduled, status: 'False'}]}}, informer: first}
  - {expect: {queue: [[ReplacedAll@104]], requests: {list: 2, watch: 2}, handlersSynced: {log: false}}, informer: first}
  - {resume: watch, informer: second}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}, informer: second}
  - {resume: watch, informer: first}
  - {expect: {queue: [[ReplacedAll@104], [Updated shop/web-2@105], [Deleted shop-eu/db@106], [Updated shop/web-2@107], [Updated shop/db@108], [Deleted shop/web-2@109]], requests: {list: 2, watch: 2}, indices: {namespace: {}, byReady: {}, bySidecar: {}}, pending: {log: 0}}, informer: first}
  - {wait: 3s}
  - {pause: handlers, handler: log, informer: second}
  - {delete: shop/db, informer: first}
  - {expect: {synced: false, items: {}, queue: [[ReplacedAll@104], [Updated shop/web-2@105], [Deleted shop-eu/db@106], [Updated shop/web-2@107], [Updated shop/db@108], [Deleted shop/web-2@109], [Deleted shop/db@110]], requests: {list: 2, watch: 2}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {disconnect: null, informer: second}
  - {create: shop/web-10, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}], labels: {app.kubernetes.io/name: cart}}}, informer: second}
  - {create: shop/web-2, with: {metadata: {labels: {tier: db, app.kubernetes.io/name: search}}, spec: {containers: [], nodeName: ''}, status: {conditions: []}}, informer: second}
  - compact
  - {expect: {queue: [], requests: {list: 1, watch: 1}, calls: {log: [add shop/web-2@103, update shop/web-2@103->105, update shop/web-2@105->107, delete shop/web-2@109]}}, informer: second}
  - {update: ops/agent, with: {metadata: {labels: {tier: db, env: dev}}}, informer: second}
  - {wait: 4s}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {query: byIndex, args: [bySidecar, worker-a], informer: second, returns: []}
  - {resume: handlers, handler: log, informer: second}
  - {expect: {synced: true, queue: [], calls: {log: []}}, informer: second}
  - {create: shop-eu/db, with: {metadata: {labels: {tier: web, env: prod}}, spec: {nodeName: ''}}, informer: first}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: db, env: dev}}}, informer: first}
  - {expect: {queue: [[ReplacedAll@104], [Updated shop/web-2@105], [Deleted shop-eu/db@106], [Updated shop/web-2@107], [Updated shop/db@108], [Deleted shop/web-2@109], [Deleted shop/db@110], [Added shop/web-10@111], [Added shop/web-2@112], [Updated ops/agent@113], [Added shop-eu/db@114], [Updated shop-eu/db@115]], requests: {list: 2, watch: 2}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: false}}, informer: first}
  - {step: queue, informer: first}
  - {expect: {synced: true, items: {ops/agent: 102, shop-eu/db: 104, shop/db: 101, shop/web-2: 103}, queue: [[Updated shop/web-2@105], [Deleted shop-eu/db@106], [Updated shop/web-2@107], [Updated shop/db@108], [Deleted shop/web-2@109], [Deleted shop/db@110], [Added shop/web-10@111], [Added shop/web-2@112], [Updated ops/agent@113], [Added shop-eu/db@114], [Updated shop-eu/db@115]], requests: {list: 2, watch: 2}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [ops/agent, shop/db]}}, pending: {log: 0}, handlersSynced: {log: true}}, informer: first}
  - {pause: watch, informer: second}
  - {wait: 1s}
  - {expect: {synced: true, queue: [[Updated shop/web-2@105], [Deleted shop-eu/db@106], [Updated shop/web-2@107], [Updated shop/db@108], [Deleted shop/web-2@109], [Deleted shop/db@110], [Added shop/web-10@111], [Added shop/web-2@112], [Updated ops/agent@113], [Added shop-eu/db@114], [Updated shop-eu/db@115]], requests: {list: 2, watch: 2}, server: {ops/agent: 113, shop-eu/db: 115, shop/web-10: 111, shop/web-2: 112}}, informer: first}
  - {wait: 4s}
  - {delete: shop/web-2, informer: first}
  - {resume: queue, informer: first}
  - {expect: {items: {ops/agent: 113, shop-eu/db: 115, shop/web-10: 111}, queue: [], calls: {log: [add ops/agent@102 initial, add shop-eu/db@104 initial, add shop/db@101 initial, add shop/web-2@103 initial, update shop/web-2@103->105, delete shop-eu/db@106, update shop/web-2@105->107, update shop/db@101->108, delete shop/web-2@109, delete shop/db@110, add shop/web-10@111, add shop/web-2@112, update ops/agent@102->113, add shop-eu/db@114, update shop-eu/db@114->115, delete shop/web-2@116]}, pending: {log: 0}}, informer: first}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: null}}, spec: {containers: [{image: envoy}, {image: nginx}, {image: envoy}]}}, informer: second}
  - {expect: {synced: true, items: {}, queue: []}, informer: second}
  - {query: lister.get, args: [shop, web-2], informer: second, returns: []}
  - {wait: 1s}
  - {create: shop/db, with: {status: {conditions: [{type: Scheduled, status: 'False'}]}, metadata: {labels: {tier: db, env: prod, app.kubernetes.io/name: cart}}, spec: {nodeName: worker-a, containers: [{image: nginx}, {image: envoy}]}}, informer: first}
  - {expect: {synced: true, items: {ops/agent: 113, shop-eu/db: 117, shop/db: 118, shop/web-10: 111}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [ops/agent, shop/db], nginx: [shop-eu/db]}}, calls: {log: [update shop-eu/db@115->117, add shop/db@118]}, pending: {log: 0}}, informer: first}
  - {resume: watch, informer: second}
  - {expect: {queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, pending: {log: 0}}, informer: second}
  - {pause: queue, informer: first}
  - {reconnect: null, informer: second}
  - {expect: {items: {}, queue: [], pending: {log: 0}}, informer: second}
  - {wait: 1s}
  - {expect: {queue: [], calls: {log: []}, handlersSynced: {log: true}}, informer: first}
  - {update: shop/web-10, with: {metadata: {labels: {tier: web}}, spec: {priority: 0}}, informer: first}
  - {disconnect: null, informer: first}
  - {update: ops/agent, with: {spec: {priority: 0}, metadata: {labels: {tier: web, env: dev}}}, informer: first}
  - {delete: shop-eu/db, informer: first}
  - {delete: ops/agent, informer: first}
  - compact
  - {reconnect: null, informer: first}
  - {expect: {queue: [[Updated shop/web-10@119], [ReplacedAll@122]], requests: {list: 3, watch: 4}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [ops/agent, shop/db], nginx: [shop-eu/db]}}, calls: {log: []}}, informer: first}
  - {update: shop/web-10, with: {spec: {priority: 10}, metadata: {labels: {tier: web}}}, informer: first}
  - {expect: {synced: true, items: {ops/agent: 113, shop-eu/db: 117, shop/db: 118, shop/web-10: 111}, queue: [[Updated shop/web-10@119], [ReplacedAll@122], [Updated shop/web-10@123]], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [ops/agent, shop/db], nginx: [shop-eu/db]}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}, informer: first}
  - {disconnect: null, informer: second}
  - {update: shop/web-10, with: {spec: {nodeName: null}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 5}}, informer: second}
  - {query: listIndexFuncValues, args: [bySidecar], informer: first, returns: [envoy, nginx]}
  - {expect: {synced: true, items: {ops/agent: 113, shop-eu/db: 117, shop/db: 118, shop/web-10: 111}, queue: [[Updated shop/web-10@119], [ReplacedAll@122], [Updated shop/web-10@123]], requests: {list: 3, watch: 4}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {wait: 2s}
  - {expect: {items: {ops/agent: 113, shop-eu/db: 117, shop/db: 118, shop/web-10: 111}, queue: [[Updated shop/web-10@119], [ReplacedAll@122], [Updated shop/web-10@123]], calls: {log: []}, handlersSynced: {log: true}}, informer: first}
  - {disconnect: null, informer: first}
  - {create: ops/agent, with: {spec: {priority: 0, containers: [{image: nginx}, {image: nginx}]}, metadata: {labels: {app.kubernetes.io/name: search}}, status: {conditions: [{type: Ready, status: 'False'}]}}, informer: first}
  - {update: shop/db, with: {metadata: {labels: {tier: api}}}, informer: first}
  - {update: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: api}}}, informer: first}
  - compact
  - {reconnect: null, informer: first}
  - {wait: 4s}
  - {create: shop/web-2, with: {spec: {}}, informer: first}
  - {pause: queue, informer: second}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 124, shop/db: 125, shop/web-10: 126, shop/web-2: 127}, queue: [], requests: {list: 4, watch: 6}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byReady: {'False': [ops/agent]}, bySidecar: {envoy: [shop/db], nginx: [ops/agent]}}, calls: {log: [update shop/web-10@111->119, delete ops/agent@113 tombstone, delete shop-eu/db@117 tombstone, update shop/db@118->118, update shop/web-10@119->119, update shop/web-10@119->123, add ops/agent@124, update shop/db@118->125, update shop/web-10@123->126, add shop/web-2@127]}, pending: {log: 0}, handlersSynced: {log: true}}, informer: first}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 5}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}, informer: second}
