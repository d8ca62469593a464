title: Recorded from the real client, seed 9
client: go-deltafifo
informers:
  only:
    kind: Pod
    selector: '!tier'
    resync: 6s
    indexes: {byApp: .metadata.labels.app\.kubernetes\.io/name, byPriority: .spec.priority}
    handlers:
      log: {}
      audit: {resync: 500ms}
steps:
  - {addIndex: byReady, path: '.status.conditions[?(@.type=="Ready")].status'}
  - start
  - {query: lister.list, args: ['', tier], returns: []}
  - disconnect
  - reconnect
  - {query: listIndexFuncValues, args: [namespace], returns: []}
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web}}, spec: {nodeName: '', priority: 0}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}
  - {query: indexKeys, args: [byPriority, worker-a], returns: []}
  - {create: shop/web-2, with: {spec: {priority: 10}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {pause: queue}
  - {expect: {synced: true, items: {shop/web-2: 102}, queue: [], indices: {namespace: {shop: [shop/web-2]}, byApp: {cart: [shop/web-2]}, byPriority: {'10': [shop/web-2]}, byReady: {}}}}
  - {create: shop-eu/db, with: {spec: {priority: 10, nodeName: worker-a}, metadata: {labels: {tier: web, env: prod}, ownerReferences: [{kind: ReplicaSet, name: a}]}}}
  - {expect: {synced: true, items: {shop/web-2: 102}, queue: [], calls: {log: [add shop/web-2@102], audit: [add shop/web-2@102]}}}
  - {step: queue}
  - {pause: handlers}
  - {expect: {queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {shop: [shop/web-2]}, byApp: {cart: [shop/web-2]}, byPriority: {'10': [shop/web-2]}, byReady: {}}}}
  - {delete: shop/web-10}
  - {delete: shop/web-2}
  - {expect: {synced: true, queue: [[Deleted shop/web-2@105]], indices: {namespace: {shop: [shop/web-2]}, byApp: {cart: [shop/web-2]}, byPriority: {'10': [shop/web-2]}, byReady: {}}, calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {wait: 3s}
  - {step: queue, times: 2}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 2}, calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {wait: 3s}
  - {create: shop/db, with: {metadata: {labels: {tier: web, env: dev}}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {expect: {queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}}}
  - {delete: shop/db}
  - {wait: 1s}
  - {expect: {queue: []}}
  - {update: shop-eu/db, with: {spec: {containers: [{image: envoy}, {image: envoy}, {image: nginx}]}, metadata: {labels: {}}}}
  - {expect: {items: {}, queue: [], calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {query: indexKeys, args: [byReady, worker-a], returns: []}
  - {expect: {queue: [], calls: {log: [], audit: []}, pending: {log: 1, audit: 1}}}
  - {create: shop/web-2, with: {metadata: {labels: {}}}}
  - {wait: 500ms}
  - {expect: {items: {}, queue: [[Added shop/web-2@109]], calls: {log: [], audit: []}, handlersSynced: {log: true, audit: true}}}
  - {resume: handlers, handler: log}
  - {expect: {synced: true, queue: [[Added shop/web-2@109]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [delete shop/web-2@105], audit: []}, pending: {log: 0, audit: 1}}}
  - relist
  - {expect: {queue: [[Added shop/web-2@109, Replaced shop/web-2@109]], requests: {list: 2, watch: 3}, indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, pending: {log: 0, audit: 1}}}
  - {query: lister.get, args: [shop, web-2], returns: []}
  - {wait: 1s}
  - {query: lister.get, args: [ops, agent], returns: []}
  - {expect: {items: {}, queue: [[Added shop/web-2@109, Replaced shop/web-2@109]], handlersSynced: {log: true, audit: true}}}
  - compact
  - {expect: {synced: true, queue: [[Added shop/web-2@109, Replaced shop/web-2@109]], requests: {list: 2, watch: 3}, calls: {log: [], audit: []}, pending: {log: 0, audit: 1}, handlersSynced: {log: true, audit: true}}}
  - {wait: 4s}
  - {query: indexKeys, args: [byApp, worker-a], returns: []}
  - {wait: 3s}
  - relist
  - {addIndex: byOwner, path: '{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}'}
  - {expect: {items: {}, queue: [[Added shop/web-2@109, Replaced shop/web-2@109, Replaced shop/web-2@109]], requests: {list: 3, watch: 4}, indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}, byOwner: {}}, calls: {log: [], audit: []}, pending: {log: 0, audit: 1}, handlersSynced: {log: true, audit: true}}}
  - {wait: 3s}
  - {query: list, returns: []}
  - {expect: {synced: true, queue: [[Added shop/web-2@109, Replaced shop/web-2@109, Replaced shop/web-2@109]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}, byOwner: {}}, handlersSynced: {log: true, audit: true}}}
  - {addHandler: late2}
  - {expect: {queue: [[Added shop/web-2@109, Replaced shop/web-2@109, Replaced shop/web-2@109]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}, byOwner: {}}, handlersSynced: {log: true, audit: true, late2: true}}}
  - {create: ops/agent, with: {spec: {priority: 10, containers: [{image: envoy}, {image: envoy}]}}}
  - {expect: {queue: [[Added shop/web-2@109, Replaced shop/web-2@109, Replaced shop/web-2@109], [Added ops/agent@110]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}, byOwner: {}}, calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 1, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 110, shop/web-2: 109}, queue: [], requests: {list: 3, watch: 4}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-2]}, byApp: {}, byPriority: {'10': [ops/agent]}, byReady: {}, byOwner: {}}, calls: {log: [add shop/web-2@109, update shop/web-2@109->109, update shop/web-2@109->109, add ops/agent@110], audit: [delete shop/web-2@105, add shop/web-2@109, update shop/web-2@109->109, update shop/web-2@109->109, add ops/agent@110], late2: [add shop/web-2@109, update shop/web-2@109->109, update shop/web-2@109->109, add ops/agent@110]}, pending: {log: 0, audit: 0, late2: 0}, handlersSynced: {log: true, audit: true, late2: true}}}
