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
  - {create: ops/agent, with: {spec: {priority: 10, nodeName: worker-a}, metadata: {labels: {tier: web, env: dev}}}}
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
  - {create: shop-eu/db, with: {spec: {containers: [], nodeName: worker-b}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'False'}]}}}
  - {addHandler: late4}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 107, shop/db: 103, shop/web-2: 104}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-2], shop-eu: [shop-eu/db]}, byApp: {}, byPriority: {'10': [shop/db]}, byReady: {'True': [shop-eu/db]}}, calls: {log: [add shop/db@103, add shop/web-2@104, add shop-eu/db@107], audit: [add shop/db@103, add shop/web-2@104, add shop-eu/db@107], late2: [add shop/db@103, add shop/web-2@104, add shop-eu/db@107], late3: [add shop/db@103, add shop/web-2@104, add shop-eu/db@107], late4: [add shop/db@103, add shop/web-2@104, add shop-eu/db@107]}, pending: {log: 0, audit: 0, late2: 0, late3: 0, late4: 0}, objects: {shop/web-2: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}, server: {shop-eu/db: 107, shop/db: 103, shop/web-2: 104}}}
