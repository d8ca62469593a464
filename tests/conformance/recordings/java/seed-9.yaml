title: Recorded from the real client, seed 9
client: java
informers:
  only:
    kind: Pod
    selector: '!tier'
    resync: 6s
    indexes: {byApp: .metadata.labels.app\.kubernetes\.io/name, byPriority: .spec.priority}
    handlers:
      log: {}
      audit: {resync: 500ms}
check: [index-complete, index-sound, no-empty-bucket, key-matches, queue-well-formed, read-only]
steps:
  - {addIndex: byReady, path: '.status.conditions[?(@.type=="Ready")].status'}
  - start
  - {query: lister.list, via: byPriority, args: [worker-a], returns: []}
  - {expect: {synced: true, queue: [], calls: {log: [], audit: []}}}
  - {query: indexKeys, args: [namespace, worker-a], returns: []}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, calls: {log: [], audit: []}}}
  - {create: ops/agent, with: {spec: {containers: [], priority: 10}, metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}], labels: {tier: db, env: dev, app.kubernetes.io/name: cart}}, status: {conditions: []}}}
  - {query: getByKey, args: [shop/web-10], returns: []}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, pending: {log: 0, audit: 0}}}
  - {addHandler: late2, resync: 8s}
  - {expect: {items: {}, queue: []}}
  - {wait: 1s}
  - {create: shop/web-10, with: {metadata: {labels: {tier: web, env: prod}}}}
  - {wait: 500ms}
  - {expect: {synced: true, queue: []}}
  - {query: byIndex, args: [byReady, worker-a], returns: []}
  - {pause: queue}
  - {step: queue}
  - {pause: handlers}
  - {expect: {synced: true, queue: [], calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}}}
  - {query: lister.list, via: byPriority, args: [worker-a], returns: []}
  - {expect: {queue: [], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}}}
  - {query: lister.list, args: ['', tier], fails: true}
  - {step: handlers, handler: late2}
  - {expect: {synced: true, queue: [], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, pending: {log: 0, audit: 0, late2: 0}}}
  - {query: indexKeys, args: [byReady, worker-a], returns: []}
  - {step: queue, times: 2}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, calls: {log: [], audit: [], late2: []}}}
  - {query: list, returns: []}
  - {create: shop/db, with: {spec: {priority: 10, nodeName: worker-a}}}
  - {expect: {queue: [[Added shop/db@103]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}}}
  - {wait: 4s}
  - {step: handlers, handler: audit, times: 2}
  - {expect: {items: {}, queue: [[Added shop/db@103]], calls: {log: [], audit: [], late2: []}}}
  - {query: lister.list, via: byNothing, args: [worker-a], fails: true}
  - {expect: {queue: [[Added shop/db@103]], calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}}}
  - {create: shop/web-2, with: {metadata: {labels: {}}}}
  - {wait: 500ms}
  - {expect: {items: {}, queue: [[Added shop/db@103], [Added shop/web-2@104]], calls: {log: [], audit: [], late2: []}}}
  - bookmark
  - {wait: 1s}
  - {expect: {synced: true, queue: [[Added shop/db@103], [Added shop/web-2@104]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}}}
  - {wait: 7s}
  - {delete: shop/web-10}
  - {expect: {queue: [[Added shop/db@103], [Added shop/web-2@104]], indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, pending: {log: 0, audit: 0, late2: 0}}}
  - {wait: 500ms}
  - {expect: {queue: [[Added shop/db@103], [Added shop/web-2@104]], requests: {list: 1, watch: 1}, calls: {log: [], audit: [], late2: []}, pending: {log: 0, audit: 0, late2: 0}}}
  - {query: lister.get, args: [shop, web-10], returns: []}
  - {delete: ops/agent}
  - {addHandler: late3, resync: 3s}
  - {expect: {synced: true, queue: [[Added shop/db@103], [Added shop/web-2@104]], requests: {list: 1, watch: 1}, calls: {log: [], audit: [], late2: [], late3: []}, pending: {log: 0, audit: 0, late2: 0, late3: 0}}}
  - {query: lister.list, args: ['', '!tier'], fails: true}
  - {query: listKeys, returns: []}
  - {wait: 3s}
  - {expect: {items: {}, queue: [[Added shop/db@103], [Added shop/web-2@104]], requests: {list: 1, watch: 1}, indices: {namespace: {}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [], audit: [], late2: [], late3: []}, pending: {log: 0, audit: 0, late2: 0, late3: 0}}}
  - {create: shop-eu/db, with: {spec: {nodeName: worker-a, priority: 0, containers: []}, metadata: {ownerReferences: [], labels: {tier: web, env: dev}}}}
  - {update: shop-eu/db, with: {status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}
  - {expect: {synced: true, queue: [[Added shop/db@103], [Added shop/web-2@104]], requests: {list: 1, watch: 1}, calls: {log: [], audit: [], late2: [], late3: []}, pending: {log: 0, audit: 0, late2: 0, late3: 0}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop/db: 103, shop/web-2: 104}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-2]}, byApp: {}, byPriority: {'10': [shop/db]}, byReady: {}}, calls: {log: [add shop/db@103, add shop/web-2@104], audit: [add shop/db@103, add shop/web-2@104], late2: [add shop/db@103, add shop/web-2@104], late3: [add shop/db@103, add shop/web-2@104]}, pending: {log: 0, audit: 0, late2: 0, late3: 0}}}
