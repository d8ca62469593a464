title: Recorded from the real client, seed 12
client: go-realfifo
informers:
  only:
    kind: Pod
    indexes: {byNode: .spec.nodeName}
    handlers:
      log: {}
      audit: {}
      metrics: {resync: 2s}
steps:
  - start
  - {addHandler: late3}
  - {expect: {items: {}, queue: [], requests: {list: 1, watch: 1}}}
  - {query: indexKeys, args: [namespace, worker-a], returns: []}
  - {wait: 500ms}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}}, calls: {log: [], audit: [], metrics: [], late3: []}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], labels: {tier: db}}, spec: {containers: [], nodeName: ''}, status: {conditions: [{type: Ready, status: 'False'}]}}}
  - {expect: {items: {shop-eu/db: 101}, queue: [], indices: {namespace: {shop-eu: [shop-eu/db]}, byNode: {}}, pending: {log: 0, audit: 0, metrics: 0, late3: 0}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
  - {query: getByKey, args: [shop/web-10], returns: []}
  - {create: shop/db, with: {spec: {}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}, metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, calls: {log: [add shop-eu/db@101, add shop/db@102], audit: [add shop-eu/db@101, add shop/db@102], metrics: [add shop-eu/db@101, add shop/db@102], late3: [add shop-eu/db@101, add shop/db@102]}}}
  - {wait: 3s}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
  - {query: listIndexFuncValues, args: [byNothing], returns: []}
  - {wait: 500ms}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, calls: {log: [], audit: [], metrics: [], late3: []}, pending: {log: 0, audit: 0, metrics: 0, late3: 0}}}
  - {expect: {items: {shop-eu/db: 101, shop/db: 102}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, pending: {log: 0, audit: 0, metrics: 0, late3: 0}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
  - {query: byIndex, args: [byNode, worker-a], returns: []}
  - {pause: handlers, handler: audit}
  - {addIndex: byImage, path: '.spec.containers[*].image'}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}, byImage: {}}, calls: {log: [], audit: [], metrics: [], late3: []}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
  - {step: handlers, handler: audit}
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}], labels: {}}, spec: {priority: 10, nodeName: ''}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byNode: {}, byImage: {}}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
  - bookmark
  - {query: getIndexers, returns: [byImage, byNode, namespace]}
  - {pause: queue}
  - {wait: 4s}
  - {step: handlers, handler: audit}
  - {expect: {queue: [], calls: {log: [add shop/web-10@103], audit: [add shop/web-10@103], metrics: [add shop/web-10@103], late3: [add shop/web-10@103]}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
  - {query: lister.list, args: [ops], returns: []}
  - {wait: 1s}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/db: 102, shop/web-10: 103}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byNode: {}, byImage: {}}, calls: {log: [], audit: [], metrics: [], late3: []}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/db: 102, shop/web-10: 103}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byNode: {}, byImage: {}}, calls: {log: [], audit: [], metrics: [], late3: []}, pending: {log: 0, audit: 0, metrics: 0, late3: 0}, handlersSynced: {log: true, audit: true, metrics: true, late3: true}}}
