title: Recorded from the real client, seed 2
client: go-realfifo
informers:
  only:
    kind: Pod
    indexes: {byApp: .metadata.labels.app\.kubernetes\.io/name, byImage: '.spec.containers[*].image', byPriority: .spec.priority}
    handlers:
      log: {}
      audit: {}
steps:
  - {expect: {synced: false, items: {}, queue: [], requests: {list: 0, watch: 0}, handlersSynced: {log: false, audit: false}}}
  - relist
  - {create: shop-eu/db, with: {spec: {nodeName: ''}, metadata: {ownerReferences: [{kind: ReplicaSet, name: b}], labels: {}}}}
  - {expect: {queue: [], pending: {log: 0, audit: 0}}}
  - start
  - {pause: watch}
  - disconnect
  - {create: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: cart, tier: db, env: dev}}, spec: {containers: []}}}
  - compact
  - reconnect
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/web-2: 102}, queue: [], pending: {log: 0, audit: 0}, server: {shop-eu/db: 101, shop/web-2: 102}}}
  - {create: ops/agent, with: {metadata: {labels: {tier: db, env: prod}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}}}
  - {pause: queue}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {create: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/web-2: 102}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, calls: {log: [add shop-eu/db@101 initial, update shop-eu/db@101->101, add shop/web-2@102], audit: [add shop-eu/db@101 initial, update shop-eu/db@101->101, add shop/web-2@102]}, handlersSynced: {log: true, audit: true}}}
  - {pause: handlers, handler: log}
  - {delete: shop/web-2}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/web-2: 102}, queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}}}
  - {step: watch}
  - {create: shop/db, with: {status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'True'}]}}}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/web-2: 102}, queue: [[Added ops/agent@103]], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {step: queue}
  - {expect: {queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, calls: {log: [], audit: [add ops/agent@103]}, handlersSynced: {log: true, audit: true}}}
  - disconnect
  - {delete: shop-eu/db}
  - {update: shop/web-10, with: {spec: {nodeName: null}, metadata: {ownerReferences: []}}}
  - {update: shop/web-10, with: {status: {conditions: []}, spec: {containers: [{image: envoy}]}}}
  - compact
  - {expect: {items: {ops/agent: 103, shop-eu/db: 101, shop/web-2: 102}, queue: [], calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {pause: handlers, handler: audit}
  - {update: ops/agent, with: {spec: {priority: 0}}}
  - {delete: ops/agent}
  - {resume: queue}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, handlersSynced: {log: true, audit: true}}}
  - {resume: watch}
  - {addHandler: late2}
  - {create: shop/web-2, with: {spec: {containers: [{image: nginx}], nodeName: ''}, metadata: {labels: {tier: web}, ownerReferences: [{kind: Job, name: a}]}}}
  - {wait: 2s}
  - {pause: queue}
  - {expect: {synced: true, queue: [], calls: {log: [], audit: [], late2: [add ops/agent@103 initial, add shop-eu/db@101 initial, add shop/web-2@102 initial]}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {create: ops/agent, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: a}]}}}
  - {expect: {synced: true, items: {ops/agent: 103, shop-eu/db: 101, shop/web-2: 102}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, calls: {log: [], audit: [], late2: []}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: '', containers: null}, status: null}}, server: {ops/agent: 113, shop/db: 106, shop/web-10: 109, shop/web-2: 112}}}
  - {update: shop/web-10, with: {metadata: {labels: {tier: web, env: dev, app.kubernetes.io/name: search}}}}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, pending: {log: 1, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {update: shop/web-10, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: a}, {kind: ReplicaSet, name: b}], labels: {app.kubernetes.io/name: search}}}}
  - {expect: {synced: true, items: {ops/agent: 103, shop-eu/db: 101, shop/web-2: 102}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, pending: {log: 1, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
  - reconnect
  - {expect: {items: {ops/agent: 103, shop-eu/db: 101, shop/web-2: 102}, queue: [[ReplacedAll@115]], calls: {log: [], audit: [], late2: []}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: '', containers: null}, status: null}}}}
  - compact
  - {step: handlers, handler: audit}
  - {query: index, args: [byPriority, ops/agent], returns: []}
  - {delete: ops/agent}
  - {expect: {synced: true, items: {ops/agent: 103, shop-eu/db: 101, shop/web-2: 102}, queue: [[ReplacedAll@115], [Updated ops/agent@116]], requests: {list: 3, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, calls: {log: [], audit: [], late2: []}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {create: shop-eu/db, with: {metadata: {labels: {}}}}
  - {update: shop/web-10, with: {spec: {priority: 10}, metadata: {labels: {tier: web, env: dev}}}}
  - {expect: {queue: [[ReplacedAll@115], [Updated ops/agent@116], [Added shop-eu/db@117], [Updated shop/web-10@118]], requests: {list: 3, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {step: handlers, handler: audit, times: 2}
  - {expect: {synced: true, items: {ops/agent: 103, shop-eu/db: 101, shop/web-2: 102}, queue: [[ReplacedAll@115], [Updated ops/agent@116], [Added shop-eu/db@117], [Updated shop/web-10@118]], requests: {list: 3, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}}}
  - relist
  - {expect: {synced: true, queue: [[ReplacedAll@115], [Updated ops/agent@116], [Added shop-eu/db@117], [Updated shop/web-10@118], [ReplacedAll@118]], calls: {log: [], audit: [], late2: []}}}
  - relist
  - {delete: shop-eu/db}
  - {expect: {queue: [[ReplacedAll@115], [Updated ops/agent@116], [Added shop-eu/db@117], [Updated shop/web-10@118], [ReplacedAll@118], [ReplacedAll@118], [Deleted shop-eu/db@119]], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, calls: {log: [], audit: [], late2: []}, pending: {log: 1, audit: 0, late2: 0}}}
  - {update: shop/web-10, with: {metadata: {labels: {app.kubernetes.io/name: null}}, status: {conditions: []}}}
  - {update: ops/agent, with: {metadata: {finalizers: []}}}
  - {expect: {queue: [[ReplacedAll@115], [Updated ops/agent@116], [Added shop-eu/db@117], [Updated shop/web-10@118], [ReplacedAll@118], [ReplacedAll@118], [Deleted shop-eu/db@119], [Updated shop/web-10@120], [Deleted ops/agent@121]], indices: {namespace: {ops: [ops/agent], shop: [shop/web-2], shop-eu: [shop-eu/db]}, byApp: {cart: [shop/web-2]}, byImage: {}, byPriority: {}}, pending: {log: 1, audit: 0, late2: 0}}}
  - {update: shop/db, with: {status: {conditions: []}, metadata: {labels: {}}}}
  - {delete: shop/web-10}
  - {update: shop/db, with: {status: {conditions: [{type: Ready, status: 'True'}]}, metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {expect: {queue: [[ReplacedAll@115], [Updated ops/agent@116], [Added shop-eu/db@117], [Updated shop/web-10@118], [ReplacedAll@118], [ReplacedAll@118], [Deleted shop-eu/db@119], [Updated shop/web-10@120], [Deleted ops/agent@121], [Updated shop/db@122], [Deleted shop/web-10@123], [Updated shop/db@124]], requests: {list: 5, watch: 7}, pending: {log: 1, audit: 0, late2: 0}, objects: {ops/agent: {metadata: {generation: 1, labels: {tier: db}}, spec: null, status: null}}}}
  - {update: shop/db, with: {metadata: {labels: {tier: api}}}}
  - {query: list, returns: [ops/agent@103, shop-eu/db@101, shop/web-2@102]}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop/db: 125, shop/web-2: 112}, queue: [], requests: {list: 5, watch: 7}, indices: {namespace: {shop: [shop/db, shop/web-2]}, byApp: {}, byImage: {nginx: [shop/web-2]}, byPriority: {}}, calls: {log: [add ops/agent@103, delete shop-eu/db@101 tombstone, update ops/agent@103->113, add shop/db@106, add shop/web-10@115, update shop/web-2@102->112, update ops/agent@113->116, add shop-eu/db@117, update shop/web-10@115->118, update ops/agent@116->116, update shop-eu/db@117->117, update shop/db@106->106, update shop/web-10@118->118, update shop/web-2@112->112, update ops/agent@116->116, update shop-eu/db@117->117, update shop/db@106->106, update shop/web-10@118->118, update shop/web-2@112->112, delete shop-eu/db@119, update shop/web-10@118->120, delete ops/agent@121, update shop/db@106->122, delete shop/web-10@123, update shop/db@122->124, update shop/db@124->125], audit: [delete shop-eu/db@101 tombstone, update ops/agent@103->113, add shop/db@106, add shop/web-10@115, update shop/web-2@102->112, update ops/agent@113->116, add shop-eu/db@117, update shop/web-10@115->118, update ops/agent@116->116, update shop-eu/db@117->117, update shop/db@106->106, update shop/web-10@118->118, update shop/web-2@112->112, update ops/agent@116->116, update shop-eu/db@117->117, update shop/db@106->106, update shop/web-10@118->118, update shop/web-2@112->112, delete shop-eu/db@119, update shop/web-10@118->120, delete ops/agent@121, update shop/db@106->122, delete shop/web-10@123, update shop/db@122->124, update shop/db@124->125], late2: [delete shop-eu/db@101 tombstone, update ops/agent@103->113, add shop/db@106, add shop/web-10@115, update shop/web-2@102->112, update ops/agent@113->116, add shop-eu/db@117, update shop/web-10@115->118, update ops/agent@116->116, update shop-eu/db@117->117, update shop/db@106->106, update shop/web-10@118->118, update shop/web-2@112->112, update ops/agent@116->116, update shop-eu/db@117->117, update shop/db@106->106, update shop/web-10@118->118, update shop/web-2@112->112, delete shop-eu/db@119, update shop/web-10@118->120, delete ops/agent@121, update shop/db@106->122, delete shop/web-10@123, update shop/db@122->124, update shop/db@124->125]}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
