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
  - {create: ops/agent, with: {metadata: {labels: {tier: web}}, spec: {containers: [{image: nginx}]}}, fails: true}
  - reconnect
  - {expect: {items: {shop/db: 103, shop/web-10: 102, shop/web-2: 101}, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105]], requests: {list: 2, watch: 4}}}
  - {create: shop-eu/db, with: {metadata: {labels: {app.kubernetes.io/name: cart, tier: web, env: dev}}, status: {conditions: []}}}
  - relist
  - {mutate: shop/db, with: {spec: {priority: 0}, metadata: {labels: {tier: api}, ownerReferences: []}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'False'}]}}}
  - {expect: {queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@106]], calls: {log: [add shop/web-2@101, add shop/web-10@102, add shop/db@103]}}}
  - disconnect
  - {update: shop/web-2, with: {spec: {priority: null}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {create: shop/web-2, with: {metadata: {ownerReferences: []}, status: {conditions: []}, spec: {nodeName: worker-b}}, fails: true}
  - compact
  - reconnect
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold], labels: {}}, status: {conditions: [{type: Ready, status: 'False'}]}}, fails: true}
  - {expect: {synced: true, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@106], [ReplacedAll@107]], calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}}
  - {delete: shop/web-2}
  - {update: ops/agent, with: {metadata: {labels: {tier: web}}}}
  - {pause: handlers}
  - {expect: {synced: true, queue: [[Added ops/agent@104], [Updated shop/db@105], [ReplacedAll@105], [Added shop-eu/db@106], [ReplacedAll@106], [ReplacedAll@107], [Deleted shop/web-2@108], [Updated ops/agent@109]], requests: {list: 4, watch: 7}, handlersSynced: {log: true}}}
  - {delete: shop-eu/db}
  - {resume: queue}
  - {delete: shop/db}
  - {expect: {queue: [], requests: {list: 4, watch: 7}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: api}}, spec: {nodeName: null, containers: [{image: nginx}]}, status: null}}}}
  - {create: shop-eu/db, with: {status: {conditions: []}}}
  - {wait: 1s}
  - {query: byIndex, args: [namespace, ops], returns: [ops/agent@109]}
  - {delete: shop/web-10}
  - {expect: {synced: true, items: {ops/agent: 109, shop-eu/db: 112}, queue: [], handlersSynced: {log: true}, server: {ops/agent: 109, shop-eu/db: 112}}}
  - {query: listIndexFuncValues, args: [namespace], returns: [ops, shop-eu]}
  - {create: shop/web-2, with: {spec: {nodeName: worker-b, containers: [{image: nginx}, {image: nginx}, {image: envoy}]}}}
  - disconnect
  - compact
  - reconnect
  - {create: shop/web-10, with: {metadata: {ownerReferences: []}}}
  - {expect: {synced: true, items: {ops/agent: 109, shop-eu/db: 112, shop/web-10: 115, shop/web-2: 114}, queue: [], requests: {list: 4, watch: 8}, calls: {log: []}, pending: {log: 28}, handlersSynced: {log: true}}}
  - {delete: shop-eu/db}
  - {expect: {items: {ops/agent: 109, shop/web-10: 115, shop/web-2: 114}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2]}, byPriority: {}}, calls: {log: []}}}
  - {wait: 3s}
  - {expect: {items: {ops/agent: 109, shop/web-10: 115, shop/web-2: 114}, queue: [], requests: {list: 4, watch: 8}, handlersSynced: {log: true}, server: {ops/agent: 109, shop/web-10: 115, shop/web-2: 114}}}
  - {update: shop/web-2, with: {spec: {priority: 10}}}
  - {update: shop/web-10, with: {spec: {containers: []}}}
  - {wait: 3s}
  - {expect: {items: {ops/agent: 109, shop/web-10: 118, shop/web-2: 117}, queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/web-10, shop/web-2]}, byPriority: {'10': [shop/web-2]}}, calls: {log: []}, handlersSynced: {log: true}}}
  - {wait: 2s}
  - {addIndex: byPriority, path: .spec.priority, fails: true}
  - {wait: 500ms}
  - compact
  - {update: shop/web-10, with: {metadata: {labels: {tier: api}}}}
  - {expect: {synced: true, queue: [], calls: {log: []}, handlersSynced: {log: true}}}
  - {create: shop/db, with: {status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'False'}]}, spec: {priority: 0}, metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {expect: {queue: [], indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2]}, byPriority: {'0': [shop/db], '10': [shop/web-2]}}, pending: {log: 57}, server: {ops/agent: 109, shop/db: 120, shop/web-10: 119, shop/web-2: 117}}}
  - {create: shop-eu/db, with: {status: {conditions: [{type: Ready, status: 'True'}]}, spec: {nodeName: worker-b, containers: [{image: envoy}, {image: nginx}]}}}
  - {expect: {synced: true, queue: [], calls: {log: []}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 109, shop-eu/db: 121, shop/db: 120, shop/web-10: 119, shop/web-2: 117}, queue: [], requests: {list: 4, watch: 8}, indices: {namespace: {ops: [ops/agent], shop: [shop/db, shop/web-10, shop/web-2], shop-eu: [shop-eu/db]}, byPriority: {'0': [shop/db], '10': [shop/web-2]}}, calls: {log: [add ops/agent@104, update shop/db@103->105, update ops/agent@104->104, update shop/db@105->105, update shop/web-10@102->102, update shop/web-2@101->101, add shop-eu/db@106, update ops/agent@104->104, update shop-eu/db@106->106, update shop/db@105->105, update shop/web-10@102->102, update shop/web-2@101->101, update ops/agent@104->104, update shop-eu/db@106->106, update shop/db@105->105, update shop/web-10@102->102, update shop/web-2@101->107, delete shop/web-2@108, update ops/agent@104->109, delete shop-eu/db@110, delete shop/db@111, add shop-eu/db@112, update ops/agent@109->109, update shop-eu/db@112->112, update shop/web-10@102->102, delete shop/web-10@113, add shop/web-2@114, add shop/web-10@115, delete shop-eu/db@116, update ops/agent@109->109, update shop/web-10@115->115, update shop/web-2@114->114, update ops/agent@109->109, update shop/web-10@115->115, update shop/web-2@114->114, update ops/agent@109->109, update shop/web-10@115->115, update shop/web-2@114->114, update shop/web-2@114->117, update shop/web-10@115->118, update ops/agent@109->109, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@109->109, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@109->109, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@109->109, update shop/web-10@118->118, update shop/web-2@117->117, update ops/agent@109->109, update shop/web-10@118->118, update shop/web-2@117->117, update shop/web-10@118->119, add shop/db@120, add shop-eu/db@121]}, pending: {log: 0}, handlersSynced: {log: true}}}
