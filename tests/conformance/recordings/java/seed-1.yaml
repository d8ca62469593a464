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
  - {create: shop/db, with: {spec: {containers: [{image: envoy}]}, metadata: {labels: {tier: api}, ownerReferences: []}}, informer: first}
  - {expect: {synced: false, queue: [], requests: {list: 0, watch: 0}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {disconnect: null, informer: second}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold]}, status: {conditions: []}, spec: {priority: 10}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {pause: queue, informer: second}
  - {expect: {synced: false, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}}, informer: second}
  - {pause: queue, informer: first}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {nodeName: worker-b}}, informer: second}
  - start
  - {resume: queue, informer: second}
  - {create: shop-eu/db, with: {status: {conditions: []}, spec: {containers: [{image: nginx}]}}, informer: first}
  - {query: lister.list, args: ['', 'tier notin (api),env!=dev'], informer: first, fails: true}
  - {expect: {synced: false, queue: [[Sync ops/agent@102], [Sync shop/db@101], [Sync shop/web-2@103], [Added shop-eu/db@104]], indices: {namespace: {}, byReady: {}, bySidecar: {}}, pending: {log: 0}}, informer: first}
  - {wait: 3s}
  - {delete: shop/web-2, informer: first}
  - {delete: ops/agent, informer: second}
  - {expect: {items: {shop/web-2: 105}, queue: [], indices: {namespace: {shop: [shop/web-2]}, byNode: {worker-b: [shop/web-2]}, bySidecar: {}}, pending: {log: 0}, server: {ops/agent: 106, shop-eu/db: 104, shop/db: 101, shop/web-2: 105}}, informer: second}
  - {create: shop/web-10, with: {metadata: {labels: {tier: db, env: dev}}, status: {conditions: []}}, informer: second}
  - {expect: {synced: true, queue: [], calls: {log: [add shop/web-2@103, update shop/web-2@103->105]}, pending: {log: 0}}, informer: second}
  - {update: ops/agent, with: {metadata: {ownerReferences: []}}, informer: second}
  - {update: shop/db, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: a}, {kind: Job, name: a}]}, spec: {priority: 0}}, informer: second}
  - {delete: shop-eu/db, informer: second}
  - {pause: handlers, informer: first}
  - {pause: handlers, handler: log, informer: second}
  - {delete: shop/db, informer: first}
  - {expect: {synced: false, items: {}, queue: [[Sync ops/agent@102, Updated ops/agent@106, Updated ops/agent@108], [Sync shop/db@101, Updated shop/db@109, Deleted shop/db@111], [Sync shop/web-2@103, Updated shop/web-2@105], [Added shop-eu/db@104, Deleted shop-eu/db@110], [Added shop/web-10@107]], requests: {list: 1, watch: 1}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {disconnect: null, informer: second}
  - {delete: shop/web-10, informer: second}
  - {create: shop/web-10, with: {spec: {containers: [{image: envoy}]}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {update: shop/web-2, with: {metadata: {finalizers: []}}, informer: first}
  - {expect: {queue: [[Sync ops/agent@102, Updated ops/agent@106, Updated ops/agent@108], [Sync shop/db@101, Updated shop/db@109, Deleted shop/db@111], [Sync shop/web-2@103, Updated shop/web-2@105, Deleted shop/web-2@114], [Added shop-eu/db@104, Deleted shop-eu/db@110], [Added shop/web-10@107, Deleted shop/web-10@112, Added shop/web-10@113]], requests: {list: 1, watch: 1}, indices: {namespace: {}, byReady: {}, bySidecar: {}}, pending: {log: 0}}, informer: first}
  - {wait: 1s}
  - {expect: {items: {}, queue: [], calls: {log: []}, pending: {log: 2}}, informer: second}
  - {wait: 2s}
  - {expect: {queue: [[Sync ops/agent@102, Updated ops/agent@106, Updated ops/agent@108], [Sync shop/db@101, Updated shop/db@109, Deleted shop/db@111], [Sync shop/web-2@103, Updated shop/web-2@105, Deleted shop/web-2@114], [Added shop-eu/db@104, Deleted shop-eu/db@110], [Added shop/web-10@107, Deleted shop/web-10@112, Added shop/web-10@113]], indices: {namespace: {}, byReady: {}, bySidecar: {}}, calls: {log: []}}, informer: first}
  - {wait: 4s}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: Job, name: a}]}, spec: {}}, informer: first}
  - {expect: {items: {}, queue: [[Sync ops/agent@102, Updated ops/agent@106, Updated ops/agent@108], [Sync shop/db@101, Updated shop/db@109, Deleted shop/db@111], [Sync shop/web-2@103, Updated shop/web-2@105, Deleted shop/web-2@114], [Added shop-eu/db@104, Deleted shop-eu/db@110, Added shop-eu/db@115], [Added shop/web-10@107, Deleted shop/web-10@112, Added shop/web-10@113]], indices: {namespace: {}, byReady: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 0}}, informer: first}
  - {create: shop/db, with: {spec: {nodeName: worker-b}}, informer: first}
  - {create: shop/web-2, with: {metadata: {labels: {}, ownerReferences: [{kind: ReplicaSet, name: a}]}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}, informer: first}
  - {expect: {queue: [[Sync ops/agent@102, Updated ops/agent@106, Updated ops/agent@108], [Sync shop/db@101, Updated shop/db@109, Deleted shop/db@111, Added shop/db@116], [Sync shop/web-2@103, Updated shop/web-2@105, Deleted shop/web-2@114, Added shop/web-2@117], [Added shop-eu/db@104, Deleted shop-eu/db@110, Added shop-eu/db@115], [Added shop/web-10@107, Deleted shop/web-10@112, Added shop/web-10@113]], requests: {list: 1, watch: 1}, pending: {log: 0}}, informer: first}
  - {pause: watch, informer: first}
  - {wait: 7s}
  - {expect: {items: {}, queue: [[Sync ops/agent@102, Updated ops/agent@106, Updated ops/agent@108], [Sync shop/db@101, Updated shop/db@109, Deleted shop/db@111, Added shop/db@116], [Sync shop/web-2@103, Updated shop/web-2@105, Deleted shop/web-2@114, Added shop/web-2@117], [Added shop-eu/db@104, Deleted shop-eu/db@110, Added shop-eu/db@115], [Added shop/web-10@107, Deleted shop/web-10@112, Added shop/web-10@113]]}, informer: first}
  - {resume: queue, informer: first}
  - {addIndex: byReady, path: '.status.conditions[?(@.type=="Ready")].status', informer: second, fails: true}
  - {expect: {items: {}, queue: [], indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 2}}, informer: second}
  - {wait: 7s}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}, pending: {log: 2}}, informer: second}
  - {wait: 1s}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}}, informer: first}
  - {pause: watch, informer: second}
  - {delete: shop/web-2, informer: second}
  - {pause: queue, informer: first}
  - {expect: {items: {ops/agent: 108, shop-eu/db: 115, shop/db: 116, shop/web-10: 113, shop/web-2: 117}, queue: [], calls: {log: []}, pending: {log: 17}}, informer: first}
  - {update: ops/agent, with: {metadata: {labels: {tier: null}}, spec: {containers: [{image: envoy}, {image: nginx}, {image: envoy}]}}, informer: second}
  - {expect: {synced: true, items: {}, queue: []}, informer: second}
  - {resume: queue, informer: first}
  - {step: handlers, handler: log, informer: second}
  - {expect: {items: {}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: [update shop/web-2@105->105]}}, informer: second}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search}}, spec: {nodeName: worker-a}}, informer: first}
  - {disconnect: null, informer: first}
  - {delete: shop/db, informer: first}
  - {delete: shop/web-10, informer: first}
  - {create: shop/web-2, with: {spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}]}, status: {conditions: [{type: Scheduled, status: 'False'}]}}, informer: first}
  - compact
  - {reconnect: null, informer: first}
  - {delete: shop-eu/db, informer: second}
  - {expect: {synced: true, queue: []}, informer: second}
  - {step: watch, informer: first}
  - {expect: {items: {ops/agent: 119, shop-eu/db: 124, shop/web-2: 123}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [shop/web-2], nginx: [ops/agent]}}, calls: {log: []}, pending: {log: 23}}, informer: first}
  - {create: shop/web-10, with: {metadata: {ownerReferences: []}}, informer: second}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, pending: {log: 1}}, informer: second}
  - {create: shop/db, with: {metadata: {labels: {tier: web}, ownerReferences: [{kind: Job, name: a}]}}, informer: second}
  - {expect: {items: {}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: []}}, informer: second}
  - {delete: shop/web-2, informer: first}
  - {pause: queue, informer: first}
  - {expect: {queue: [], calls: {log: []}}, informer: first}
  - {disconnect: null, informer: second}
  - {update: shop/web-10, with: {spec: {nodeName: null}}, informer: second}
  - compact
  - {reconnect: null, informer: second}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 5}}, informer: second}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: cart}}, status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'True'}]}}, informer: second}
  - {wait: 2s}
  - {expect: {items: {ops/agent: 119, shop-eu/db: 124, shop/web-2: 123}, queue: [], calls: {log: []}}, informer: first}
  - {update: shop-eu/db, with: {metadata: {finalizers: []}}, informer: second}
  - {wait: 2s}
  - {update: ops/agent, with: {metadata: {finalizers: []}}, informer: first}
  - {expect: {queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byReady: {}, bySidecar: {envoy: [shop/web-2], nginx: [ops/agent]}}, calls: {log: []}, pending: {log: 23}}, informer: first}
  - {update: shop/db, with: {spec: {nodeName: worker-a}, metadata: {ownerReferences: [{kind: ReplicaSet, name: a}, {kind: Job, name: a}]}}, informer: first}
  - {pause: queue, informer: second}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 5}, indices: {namespace: {}, byNode: {}, bySidecar: {}}}, informer: second}
  - {wait: 4s}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop/db: 132, shop/web-10: 128}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {shop: [shop/db, shop/web-10]}, byReady: {'False': [shop/db]}, bySidecar: {}}, calls: {log: [add ops/agent@102, update ops/agent@102->106, update ops/agent@106->108, add shop/db@101, update shop/db@101->109, delete shop/db@111, add shop/db@116, add shop/web-2@103, update shop/web-2@103->105, delete shop/web-2@114, add shop/web-2@117, add shop-eu/db@104, delete shop-eu/db@110, add shop-eu/db@115, add shop/web-10@107, delete shop/web-10@112, add shop/web-10@113, update ops/agent@108->119, update shop-eu/db@115->115, update shop/web-2@117->123, delete shop/db@116 tombstone, delete shop/web-10@113 tombstone, update shop-eu/db@115->124, add shop/web-10@125, update shop/web-10@125->128, add shop/db@126, update shop/db@126->129, update shop/db@129->132, delete shop/web-2@127, delete shop-eu/db@130, delete ops/agent@131]}, pending: {log: 0}}, informer: first}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 3, watch: 5}, indices: {namespace: {}, byNode: {}, bySidecar: {}}, calls: {log: [delete shop/web-2@114]}, pending: {log: 0}}, informer: second}
