title: Recorded from the real client, seed 10
client: go-realfifo
informers:
  only:
    kind: Pod
    resync: 6s
    indexes: {byPriority: .spec.priority}
    handlers:
      log: {resync: 500ms}
check: []
steps:
  - {wait: 1s}
  - start
  - {create: shop/web-2, with: {metadata: {labels: {tier: api}, ownerReferences: []}, status: {conditions: []}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/web-2]}, byPriority: {}}, handlersSynced: {log: true}}}
  - {create: shop/web-10, with: {spec: {containers: [{image: nginx}]}, metadata: {ownerReferences: [{kind: ReplicaSet, name: b}], labels: {tier: api, env: dev}}}}
  - {create: shop/db, with: {spec: {priority: 0}, metadata: {labels: {tier: web, env: prod}, ownerReferences: [{kind: Job, name: a}]}}}
  - {pause: queue}
  - {mutate: shop/web-10, with: {spec: {nodeName: worker-a}}}
  - {create: ops/agent, with: {metadata: {labels: {app.kubernetes.io/name: cart}}, spec: {containers: [{image: nginx}, {image: nginx}]}}}
  - disconnect
  - {update: shop/db, with: {spec: {priority: 0}, status: {conditions: [{type: Ready, status: 'True'}]}}}
  - reconnect
  - {addIndex: byPriority, path: .spec.priority, fails: true}
  - {expect: {queue: [[Added ops/agent@104], [Updated shop/db@105]], requests: {list: 1, watch: 2}, handlersSynced: {log: true}}}
  - relist
  - {query: lister.list, args: [shop-eu], returns: []}
  - disconnect
  - {update: shop/web-2, with: {status: {conditions: []}}}
  - {create: ops/agent, with: {metadata: {labels: {tier: web}}, spec: {containers: [{image: nginx}], nodeName: '', priority: 0}}, fails: true}
  - compact
  - reconnect
  - {create: shop-eu/db, with: {metadata: {labels: {tier: db, env: prod}, ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}]}, spec: {containers: [], priority: 10, nodeName: worker-b}}}
  - disconnect
  - {delete: shop/db}
  - compact
  - reconnect
  - {update: shop/web-2, with: {spec: {priority: null}}}
  - {mutate: shop/db, with: {metadata: {labels: {tier: db, env: dev}}}}
  - {query: byIndex, args: [byPriority, '0'], returns: [shop/db@103]}
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108]], requests: {list: 3, watch: 6}, handlersSynced: {log: true}}}
  - {addHandler: late1, resync: 3s}
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108]], calls: {log: [add shop/web-2@101, add shop/web-10@102, add shop/db@103], late1: [add shop/db@103 initial, add shop/web-10@102 initial, add shop/web-2@101 initial]}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
  - {update: shop/web-10, with: {spec: {priority: 0}, metadata: {labels: {tier: web}}}}
  - {wait: 4s}
  - {update: shop-eu/db, with: {metadata: {labels: {tier: db, env: dev, app.kubernetes.io/name: cart}}}}
  - {addHandler: late2}
  - {query: byIndex, args: [namespace, shop], returns: [shop/db@103, shop/web-10@102, shop/web-2@101]}
  - {expect: {synced: true, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110]], requests: {list: 3, watch: 6}, calls: {log: [], late1: [], late2: [add shop/db@103 initial, add shop/web-10@102 initial, add shop/web-2@101 initial]}, pending: {log: 0, late1: 0, late2: 0}}}
  - {query: listKeys, returns: [shop/db, shop/web-10, shop/web-2]}
  - {create: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: cart, tier: api}}, spec: {priority: 10}}}
  - {update: shop-eu/db, with: {status: {conditions: []}}}
  - {wait: 1s}
  - {query: byIndex, args: [namespace, shop], returns: [shop/db@103, shop/web-10@102, shop/web-2@101]}
  - {delete: shop/web-10}
  - {expect: {synced: true, items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110], [Added shop/db@111], [Updated shop-eu/db@112], [SyncAll], [Deleted shop/web-10@113]], handlersSynced: {log: true, late1: true, late2: true}, server: {ops/agent: 104, shop-eu/db: 112, shop/db: 111, shop/web-2: 108}}}
  - {query: listIndexFuncValues, args: [namespace], returns: [shop]}
  - {update: shop/web-2, with: {spec: {nodeName: worker-b}}}
  - disconnect
  - compact
  - reconnect
  - {create: shop/web-10, with: {metadata: {labels: {tier: web, env: prod}}, spec: {nodeName: worker-b, priority: 0}, status: {conditions: [{type: Ready, status: 'True'}]}}}
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110], [Added shop/db@111], [Updated shop-eu/db@112], [SyncAll], [Deleted shop/web-10@113], [Updated shop/web-2@114], [Added shop/web-10@115]], indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2]}, byPriority: {'0': [shop/db]}}, calls: {log: [], late1: [], late2: []}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {delete: shop-eu/db}
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110], [Added shop/db@111], [Updated shop-eu/db@112], [SyncAll], [Deleted shop/web-10@113], [Updated shop/web-2@114], [Added shop/web-10@115], [Deleted shop-eu/db@116]], indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2]}, byPriority: {'0': [shop/db]}}, calls: {log: [], late1: [], late2: []}}}
  - {wait: 3s}
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110], [Added shop/db@111], [Updated shop-eu/db@112], [SyncAll], [Deleted shop/web-10@113], [Updated shop/web-2@114], [Added shop/web-10@115], [Deleted shop-eu/db@116], [SyncAll], [SyncAll], [SyncAll]], requests: {list: 3, watch: 7}, handlersSynced: {log: true, late1: true, late2: true}, server: {ops/agent: 104, shop/db: 111, shop/web-10: 115, shop/web-2: 114}}}
  - {update: shop/web-2, with: {spec: {priority: 10}}}
  - {update: shop/web-10, with: {spec: {containers: []}}}
  - {wait: 3s}
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110], [Added shop/db@111], [Updated shop-eu/db@112], [SyncAll], [Deleted shop/web-10@113], [Updated shop/web-2@114], [Added shop/web-10@115], [Deleted shop-eu/db@116], [SyncAll], [SyncAll], [SyncAll], [Updated shop/web-2@117], [Updated shop/web-10@118], [SyncAll], [SyncAll], [SyncAll]], indices: {namespace: {shop: [shop/db, shop/web-10, shop/web-2]}, byPriority: {'0': [shop/db]}}, calls: {log: [], late1: [], late2: []}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {wait: 2s}
  - {addIndex: byPriority, path: .spec.priority, fails: true}
  - {wait: 500ms}
  - compact
  - {update: shop/web-10, with: {metadata: {labels: {tier: api}}}}
  - {expect: {synced: true, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@107], [Updated shop/web-2@108], [Updated shop/web-10@109], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop-eu/db@110], [Added shop/db@111], [Updated shop-eu/db@112], [SyncAll], [Deleted shop/web-10@113], [Updated shop/web-2@114], [Added shop/web-10@115], [Deleted shop-eu/db@116], [SyncAll], [SyncAll], [SyncAll], [Updated shop/web-2@117], [Updated shop/web-10@118], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [SyncAll], [Updated shop/web-10@119]], calls: {log: [], late1: [], late2: []}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {update: shop/db, with: {status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'False'}]}, spec: {priority: 0}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 104, shop/db: 120, shop/web-10: 119, shop/web-2: 117}, queue: [], requests: {list: 3, watch: 7}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byPriority: {'0': [shop/db, shop/web-10], '10': [shop/web-2]}}, calls: {log: [add ops/agent@104, update shop/db@103->105, update ops/agent@104->104, update shop/db@105->105, update shop/web-10@102->102, update shop/web-2@101->101, add shop-eu/db@106, delete shop/db@105 tombstone, update ops/agent@104->104, update shop-eu/db@106->106, update shop/web-10@102->102, update shop/web-2@101->101, update shop/web-2@101->108, update shop/web-10@102->109, update ops/agent@104->104, update shop-eu/db@106->106, update shop/web-10@109->109, update shop/web-2@108->108, update ops/agent@104->104, update shop-eu/db@106->106, update shop/web-10@109->109, update shop/web-2@108->108, update ops/agent@104->104, update shop-eu/db@106->106, update shop/web-10@109->109, update shop/web-2@108->108, update ops/agent@104->104, update shop-eu/db@106->106, update shop/web-10@109->109, update shop/web-2@108->108, update shop-eu/db@106->110, add shop/db@111, update shop-eu/db@110->112, update ops/agent@104->104, update shop-eu/db@112->112, update shop/db@111->111, update shop/web-10@109->109, update shop/web-2@108->108, delete shop/web-10@113, update shop/web-2@108->114, add shop/web-10@115, delete shop-eu/db@116, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@115->115, update shop/web-2@114->114, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@115->115, update shop/web-2@114->114, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@115->115, update shop/web-2@114->114, update shop/web-2@114->117, update shop/web-10@115->118, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@104->104, update shop/db@111->111, update shop/web-10@118->118, update shop/web-2@117->117, update shop/web-10@118->119, update shop/db@111->120], late1: [add ops/agent@104, update shop/db@103->105, add shop-eu/db@106, delete shop/db@105 tombstone, update shop/web-2@101->108, update shop/web-10@102->109, update shop-eu/db@106->110, add shop/db@111, update shop-eu/db@110->112, delete shop/web-10@113, update shop/web-2@108->114, add shop/web-10@115, delete shop-eu/db@116, update shop/web-2@114->117, update shop/web-10@115->118, update shop/web-10@118->119, update shop/db@111->120], late2: [add ops/agent@104, update shop/db@103->105, add shop-eu/db@106, delete shop/db@105 tombstone, update shop/web-2@101->108, update shop/web-10@102->109, update shop-eu/db@106->110, add shop/db@111, update shop-eu/db@110->112, delete shop/web-10@113, update shop/web-2@108->114, add shop/web-10@115, delete shop-eu/db@116, update shop/web-2@114->117, update shop/web-10@115->118, update shop/web-10@118->119, update shop/db@111->120]}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}}}
