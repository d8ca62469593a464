title: Recorded from the real client, seed 1
client: java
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
check: [index-complete, index-sound, no-empty-bucket, key-matches, queue-well-formed, read-only]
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
  - {update: ops/agent, with: {metadata: {ownerReferences: []}}, informer: second}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 1, watch: 1}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {delete: shop/db, informer: second}
  - {delete: ops/agent, informer: second}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}}, informer: second}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web}}, spec: {}, status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'False'}]}}, informer: second}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, pending: {log: 0}}, informer: second}
  - {pause: handlers, informer: first}
  - {pause: handlers, handler: log, informer: second}
  - {create: shop/db, with: {metadata: {labels: {tier: web, env: prod}}, spec: {nodeName: ''}, status: {conditions: [{type: Ready, status: 'False'}]}}, informer: first}
  - {expect: {synced: false, queue: [[Sync ops/agent@102], [Sync shop-eu/db@104], [Sync shop/db@101], [Sync shop/web-2@103]], requests: {list: 2, watch: 2}, calls: {log: [add shop/db@101]}}, informer: first}
  - {addIndex: byReady, path: '.status.conditions[?(@.type=="Ready")].status', informer: second, fails: true}
  - {update: shop/db, with: {metadata: {labels: {tier: web}}, spec: {containers: [{image: nginx}, {image: envoy}, {image: nginx}]}}, informer: first}
  - {expect: {items: {}, queue: [[Sync ops/agent@102], [Sync shop-eu/db@104], [Sync shop/db@101], [Sync shop/web-2@103]], requests: {list: 2, watch: 2}, calls: {log: []}}, informer: first}
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web}}, spec: {containers: [{image: nginx}, {image: nginx}]}}, informer: second}
  - {update: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: web, env: prod}}}, informer: first}
  - {expect: {items: {}, queue: [[Sync ops/agent@102], [Sync shop-eu/db@104], [Sync shop/db@101], [Sync shop/web-2@103]], requests: {list: 2, watch: 2}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {pause: handlers, informer: second}
  - {update: shop-eu/db, with: {status: {conditions: [{type: Scheduled, status: 'False'}]}, spec: {nodeName: worker-b}}, informer: first}
  - {expect: {synced: false, queue: [[Sync ops/agent@102], [Sync shop-eu/db@104], [Sync shop/db@101], [Sync shop/web-2@103]], indices: {namespace: {}, byReady: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {resume: handlers, informer: first}
  - {expect: {items: {}, queue: [[Sync ops/agent@102], [Sync shop-eu/db@104], [Sync shop/db@101], [Sync shop/web-2@103]], indices: {namespace: {}, byReady: {}, bySidecar: {}}}, informer: first}
  - {delete: shop/web-2, informer: first}
  - {resume: queue, informer: first}
  - {addIndex: byReady, path: '.status.conditions[?(@.type=="Ready")].status', informer: second, fails: true}
  - {expect: {items: {}, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {wait: 7s}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}}, informer: second}
  - {wait: 1s}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 2}}, informer: first}
  - {resume: watch, informer: second}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}, informer: second}
  - {pause: queue, informer: first}
  - {expect: {items: {ops/agent: 102, shop-eu/db: 104, shop/db: 101, shop/web-2: 103}, queue: [], calls: {log: [add ops/agent@102, add shop-eu/db@104, add shop/db@101, add shop/web-2@103]}, pending: {log: 0}}, informer: first}
  - {update: ops/agent, with: {metadata: {labels: {tier: null}}, spec: {containers: [{image: envoy}, {image: nginx}, {image: envoy}]}}, informer: second}
  - {expect: {synced: true, items: {}, queue: []}, informer: second}
  - {resume: queue, informer: first}
  - {step: handlers, handler: log, informer: second}
  - {expect: {items: {}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: [add shop/web-2@103]}}, informer: second}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {nodeName: worker-a}}, informer: first}
  - {disconnect: null, informer: first}
  - {delete: shop/db, informer: first}
  - {delete: shop/web-10, informer: first}
  - {create: shop/web-2, with: {status: {conditions: [{type: Scheduled, status: 'False'}]}, spec: {nodeName: '', containers: [{image: envoy}]}, metadata: {labels: {}}}, informer: first}
  - {reconnect: null, informer: first}
  - {wait: 500ms}
  - {delete: shop-eu/db, informer: second}
  - {expect: {synced: true, queue: []}, informer: second}
  - {step: watch, informer: first}
  - {expect: {items: {ops/agent: 102, shop-eu/db: 104, shop/db: 101, shop/web-2: 105}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [ops/agent, shop/db]}}, calls: {log: [update shop/web-2@103->105]}, pending: {log: 0}}, informer: first}
  - {update: shop/web-10, with: {metadata: {finalizers: []}}, informer: second}
  - {expect: {synced: true, items: {}, queue: [], calls: {log: []}, pending: {log: 4}}, informer: second}
  - {create: shop/db, with: {status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}}, informer: second}
  - {pause: watch, informer: second}
  - {delete: shop/web-2, informer: first}
  - {expect: {items: {ops/agent: 102, shop-eu/db: 104, shop/db: 101, shop/web-2: 105}, queue: [], calls: {log: []}}, informer: first}
  - {delete: ops/agent, informer: first}
  - {expect: {queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [ops/agent, shop/db]}}, pending: {log: 0}}, informer: first}
  - {wait: 3s}
  - {expect: {synced: true, queue: []}, informer: second}
  - {update: shop/db, with: {spec: {nodeName: ''}}, informer: second}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}}, informer: second}
  - {resume: watch, informer: second}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold], labels: {app.kubernetes.io/name: search, tier: web, env: prod}}, spec: {nodeName: '', containers: []}}, informer: first}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, pending: {log: 0}}, informer: first}
  - {resume: handlers, informer: second}
  - {create: shop-eu/db, with: {spec: {priority: 0, containers: [{image: nginx}, {image: nginx}]}, metadata: {labels: {app.kubernetes.io/name: search}}, status: {conditions: [{type: Ready, status: 'False'}]}}, informer: first}
  - {expect: {queue: [], requests: {list: 2, watch: 3}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 126, shop-eu/db: 129, shop/db: 127, shop/web-2: 128}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byReady: {'False': [ops/agent, shop-eu/db, shop/db]}, bySidecar: {nginx: [ops/agent, shop-eu/db]}}, calls: {log: [update ops/agent@102->106, delete shop/db@107, delete ops/agent@108, add ops/agent@109, add shop/db@110, update shop/db@110->111, add shop/web-10@112, update shop/web-2@105->113, update shop-eu/db@104->114, update shop/web-2@113->115, delete shop/web-2@116, update ops/agent@109->117, update shop/db@111->118, delete shop/db@119, update shop/web-10@112->120, add shop/web-2@121, delete shop-eu/db@122, delete shop/web-10@123, add shop/db@124, delete shop/web-2@125, update ops/agent@117->126, update shop/db@124->127, add shop/web-2@128, add shop-eu/db@129]}, pending: {log: 0}, objects: {shop/db: {metadata: {generation: 2, labels: null}, spec: {nodeName: '', containers: null}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}}}, server: {ops/agent: 126, shop-eu/db: 129, shop/db: 127, shop/web-2: 128}}, informer: first}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: [update shop/web-2@103->105, update shop/web-2@105->113, update shop/web-2@113->115, delete shop/web-2@116]}, pending: {log: 0}}, informer: second}
