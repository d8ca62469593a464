title: Recorded from the real client, seed 7
client: go-realfifo
informers:
  only:
    kind: Pod
    selector: tier notin (api),env!=dev
    transform:
      drop: [.metadata.ownerReferences]
    resync: 2s
    indexes: {byImage: '.spec.containers[*].image'}
    handlers:
      log: {}
check: []
steps:
  - start
  - {expect: {synced: true, items: {}, queue: [], indices: {namespace: {}, byImage: {}}, handlersSynced: {log: true}}}
  - {wait: 4s}
  - {expect: {items: {}, queue: [], requests: {list: 1, watch: 1}, calls: {log: []}, pending: {log: 0}}}
  - {create: shop/db, with: {status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'False'}]}, metadata: {labels: {tier: web, app.kubernetes.io/name: search}}, spec: {priority: 10}}}
  - {update: shop/db, with: {spec: {priority: 0}, status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'False'}]}}}
  - relist
  - {query: indexKeys, args: [byImage, worker-a], returns: []}
  - bookmark
  - {expect: {queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, server: {shop/db: 102}}}
  - compact
  - {expect: {synced: true, items: {shop/db: 102}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [add shop/db@101, update shop/db@101->102, update shop/db@102->102]}, pending: {log: 0}, handlersSynced: {log: true}}}
  - {wait: 2s}
  - {query: index, args: [namespace, shop/db], returns: [shop/db@102]}
  - {create: shop/web-2, with: {spec: {containers: [{image: envoy}, {image: nginx}], nodeName: worker-a}, status: {conditions: []}, metadata: {labels: {tier: db, env: dev}}}}
  - {query: listIndexFuncValues, args: [namespace], returns: [shop]}
  - {addHandler: late1}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [update shop/db@102->102], late1: [add shop/db@102 initial]}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
  - relist
  - {query: lister.list, args: [shop, 'tier notin (api),env!=dev'], returns: [shop/db@102]}
  - {restart: null, staleBy: 1}
  - {pause: handlers}
  - {expect: {queue: [], requests: {list: 4, watch: 4}, calls: {log: [update shop/db@102->102, add shop/db@102 initial], late1: [update shop/db@102->102, add shop/db@102 initial]}, pending: {log: 0, late1: 0}}}
  - {wait: 1s}
  - {expect: {items: {shop/db: 102}, queue: [], requests: {list: 4, watch: 4}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [], late1: []}, handlersSynced: {log: true, late1: true}}}
  - {query: index, args: [byImage, shop/db], returns: []}
  - {query: getByKey, args: [ops/agent], returns: []}
  - {pause: queue}
  - {expect: {queue: [], indices: {namespace: {shop: [shop/db]}, byImage: {}}, server: {shop/db: 102, shop/web-2: 103}}}
  - {wait: 1s}
  - {mutate: shop/db, with: {spec: {containers: [{image: nginx}, {image: nginx}, {image: envoy}], priority: 0}, metadata: {labels: {tier: db, env: prod, app.kubernetes.io/name: search}}}}
  - {query: lister.list, args: [shop, tier!=db], returns: []}
  - {expect: {items: {shop/db: 102}, queue: [[SyncAll]], indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [], late1: []}, pending: {log: 0, late1: 0}}}
  - {resume: queue}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: null}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {mutate: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: web}}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {expect: {queue: [], requests: {list: 4, watch: 4}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, pending: {log: 2, late1: 2}}}
  - {update: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: null}}}}
  - {expect: {synced: true, items: {shop/db: 104}, queue: [], requests: {list: 4, watch: 4}, calls: {log: [], late1: []}, pending: {log: 2, late1: 2}, handlersSynced: {log: true, late1: true}}}
  - {query: index, args: [byImage, shop/db], returns: []}
  - {expect: {synced: true, queue: [], requests: {list: 4, watch: 4}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, pending: {log: 2, late1: 2}, handlersSynced: {log: true, late1: true}}}
  - compact
  - {expect: {synced: true, queue: [], requests: {list: 4, watch: 4}, calls: {log: [], late1: []}, handlersSynced: {log: true, late1: true}}}
  - {step: handlers, times: 2}
  - {query: list, returns: [shop/db@104]}
  - {delete: shop/web-2}
  - {expect: {queue: [], calls: {log: [update shop/db@102->102, update shop/db@102->104], late1: [update shop/db@102->102, update shop/db@102->104]}, pending: {log: 0, late1: 0}}}
  - {wait: 500ms}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop/db: 104}, queue: [], requests: {list: 4, watch: 4}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [], late1: []}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
