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
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], labels: {}}, spec: {nodeName: worker-a}}}
  - {query: listKeys, returns: [shop/web-10]}
  - {expect: {synced: true, items: {shop/web-10: 101}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {create: ops/agent, with: {metadata: {labels: {tier: db}}, spec: {priority: 0}}}
  - {expect: {queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [add shop/web-10@101], audit: [add shop/web-10@101]}, pending: {log: 0, audit: 0}}}
  - compact
  - {query: listIndexFuncValues, args: [byPriority], returns: []}
  - bookmark
  - {expect: {synced: true, queue: [], indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [], audit: []}, objects: {shop/web-10: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: worker-a, containers: null}, status: null}}}}
  - {wait: 7s}
  - {expect: {queue: [], pending: {log: 0, audit: 0}}}
  - {delete: shop/web-10}
  - {create: shop/web-2, with: {metadata: {finalizers: [example.com/hold], labels: {app.kubernetes.io/name: cart, tier: api}}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 2}, calls: {log: [update shop/web-10@101->101, update shop/web-10@101->103], audit: [update shop/web-10@101->101, update shop/web-10@101->101, update shop/web-10@101->101, update shop/web-10@101->101, update shop/web-10@101->101, update shop/web-10@101->101, update shop/web-10@101->101, update shop/web-10@101->103]}, handlersSynced: {log: true, audit: true}}}
  - {wait: 3s}
  - {create: shop/db, with: {metadata: {labels: {tier: web, env: dev}}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {expect: {items: {shop/web-10: 103}, queue: [], requests: {list: 1, watch: 2}, handlersSynced: {log: true, audit: true}}}
  - {wait: 2s}
  - {wait: 7s}
  - {expect: {queue: []}}
  - {create: shop-eu/db, with: {spec: {containers: [{image: envoy}, {image: envoy}, {image: nginx}]}, metadata: {labels: {tier: web, env: dev, app.kubernetes.io/name: search}}}}
  - {expect: {items: {shop/web-10: 103}, queue: []}}
  - {delete: ops/agent}
  - bookmark
  - {expect: {synced: true, items: {shop/web-10: 103}, queue: [], indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}, calls: {log: [update shop/web-10@103->103, update shop/web-10@103->103], audit: [update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {wait: 3s}
  - {expect: {queue: [], requests: {list: 1, watch: 2}, calls: {log: [], audit: [update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103]}}}
  - {wait: 500ms}
  - {expect: {synced: true, queue: [], indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {wait: 1s}
  - {expect: {items: {shop/web-10: 103}, queue: [], requests: {list: 1, watch: 2}, indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}, server: {shop-eu/db: 106, shop/db: 105, shop/web-10: 103, shop/web-2: 104}}}
  - {expect: {synced: true, queue: [], pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {query: byIndex, args: [byApp, worker-a], returns: []}
  - {query: listIndexFuncValues, args: [byApp], returns: []}
  - bookmark
  - {expect: {synced: true, items: {shop/web-10: 103}, queue: [], indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}}}}
  - {query: byIndex, args: [byApp, worker-a], returns: []}
  - {wait: 3s}
  - relist
  - {addIndex: byOwner, path: '{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}'}
  - {expect: {synced: true, items: {shop/web-10: 103}, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {shop: [shop/web-10]}, byApp: {}, byPriority: {}, byReady: {}, byOwner: {}}, calls: {log: [update shop/web-10@103->103], audit: [update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103, update shop/web-10@103->103]}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
  - {query: indexKeys, args: [byPriority, worker-a], returns: []}
  - {expect: {queue: [], requests: {list: 2, watch: 3}, pending: {log: 0, audit: 0}}}
  - disconnect
  - {create: ops/agent, with: {spec: {nodeName: ''}, metadata: {labels: {app.kubernetes.io/name: search}}}}
  - compact
  - reconnect
  - {wait: 7s}
  - {expect: {queue: [], requests: {list: 3, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10]}, byApp: {search: [ops/agent]}, byPriority: {}, byReady: {}, byOwner: {}}, calls: {log: [add ops/agent@108, update ops/agent@108->108, update shop/web-10@103->103], audit: [add ops/agent@108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103, update ops/agent@108->108, update shop/web-10@103->103]}, pending: {log: 0, audit: 0}}}
  - {pause: watch}
  - {expect: {queue: [], requests: {list: 3, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10]}, byApp: {search: [ops/agent]}, byPriority: {}, byReady: {}, byOwner: {}}, calls: {log: [], audit: []}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {ops/agent: 108, shop/web-10: 103}, queue: [], requests: {list: 3, watch: 5}, indices: {namespace: {ops: [ops/agent], shop: [shop/web-10]}, byApp: {search: [ops/agent]}, byPriority: {}, byReady: {}, byOwner: {}}, calls: {log: [], audit: []}, pending: {log: 0, audit: 0}, handlersSynced: {log: true, audit: true}}}
