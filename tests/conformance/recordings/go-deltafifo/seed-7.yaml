title: Recorded from the real client, seed 7
client: go-deltafifo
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
  - {create: shop/db, with: {status: {conditions: [{type: Ready, status: 'False'}, {type: Scheduled, status: 'False'}]}, metadata: {labels: {tier: web, app.kubernetes.io/name: cart}, ownerReferences: [{kind: ReplicaSet, name: a}]}, spec: {priority: 10}}}
  - {restart: null, staleBy: 1}
  - {expect: {synced: true, items: {shop/db: 101}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [add shop/db@101, add shop/db@101]}, handlersSynced: {log: true}}}
  - compact
  - {expect: {queue: [], calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}}
  - {mutate: shop/db, with: {spec: {containers: []}}}
  - compact
  - {expect: {synced: true, items: {shop/db: 101}, queue: [], requests: {list: 2, watch: 2}, calls: {log: []}, pending: {log: 0}}}
  - {create: shop/web-10, with: {spec: {nodeName: '', priority: 10}, metadata: {labels: {tier: db, env: dev}}}}
  - {query: getByKey, args: [ops/agent], returns: []}
  - {wait: 1s}
  - {expect: {queue: [], calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}, server: {shop/db: 101, shop/web-10: 102}}}
  - bookmark
  - bookmark
  - relist
  - {create: shop/web-2, with: {metadata: {labels: {tier: db, env: dev}}, spec: {priority: 0}}}
  - bookmark
  - {pause: watch}
  - {update: shop/web-2, with: {spec: {nodeName: worker-b}}}
  - {drop: watch}
  - {pause: handlers}
  - {expect: {queue: [], handlersSynced: {log: true}}}
  - {wait: 500ms}
  - {wait: 1s}
  - {expect: {queue: [], requests: {list: 3, watch: 3}, handlersSynced: {log: true}}}
  - {pause: queue}
  - {expect: {queue: [], indices: {namespace: {shop: [shop/db]}, byImage: {}}, server: {shop/db: 101, shop/web-10: 102, shop/web-2: 104}}}
  - {wait: 1s}
  - {mutate: shop/db, with: {spec: {containers: [{image: nginx}, {image: nginx}, {image: envoy}]}, metadata: {labels: {tier: db, env: prod, app.kubernetes.io/name: search}}}}
  - {query: lister.list, args: [shop, tier!=db], returns: []}
  - {expect: {items: {shop/db: 101}, queue: [[Sync shop/db@101]], indices: {namespace: {shop: [shop/db]}, byImage: {}}, calls: {log: [update shop/db@101->101]}, pending: {log: 0}}}
  - {resume: queue}
  - {update: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: null}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {mutate: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: web}}, status: {conditions: [{type: Scheduled, status: 'True'}, {type: Ready, status: 'True'}]}}}
  - {delete: shop/db}
  - {query: byIndex, args: [byImage, nginx], returns: [shop/db@101]}
  - {step: handlers, handler: log}
  - {expect: {items: {shop/db: 101}, queue: [], requests: {list: 3, watch: 3}, handlersSynced: {log: true}}}
  - {resume: handlers}
  - {mutate: shop/db, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: web, env: dev}, ownerReferences: [{kind: ReplicaSet, name: a}]}, spec: {priority: 0, nodeName: worker-b, containers: []}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}
  - {delete: shop/db, fails: true}
  - {query: byIndex, args: [byImage, envoy], returns: [shop/db@101]}
  - {expect: {synced: true, queue: [], calls: {log: [update shop/db@101->101]}, handlersSynced: {log: true}}}
  - {pause: queue}
  - {expect: {items: {shop/db: 101}, queue: [], indices: {namespace: {shop: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop/db]}}, calls: {log: []}, pending: {log: 0}, handlersSynced: {log: true}}}
  - relist
  - {expect: {queue: [[Deleted shop/db@101 tombstone]], indices: {namespace: {shop: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop/db]}}, calls: {log: []}, handlersSynced: {log: true}}}
  - {query: getByKey, args: [ops/agent], returns: []}
  - {expect: {items: {shop/db: 101}, queue: [[Deleted shop/db@101 tombstone]], requests: {list: 4, watch: 4}, indices: {namespace: {shop: [shop/db]}, byImage: {envoy: [shop/db], nginx: [shop/db]}}, calls: {log: []}, handlersSynced: {log: true}, objects: {shop/db: {metadata: {generation: 1, labels: {tier: web}}, spec: {nodeName: worker-b, containers: []}, status: {conditions: [{status: 'True', type: Ready}, {status: 'True', type: Scheduled}]}}}, server: {shop/web-10: 102, shop/web-2: 104}}}
  - {query: indexKeys, args: [namespace, shop], returns: [shop/db]}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 4, watch: 4}, indices: {namespace: {}, byImage: {envoy: [shop/db], nginx: [shop/db]}}, calls: {log: [delete shop/db@101 tombstone]}, pending: {log: 0}, handlersSynced: {log: true}}}
