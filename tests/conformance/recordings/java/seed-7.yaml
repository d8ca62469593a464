title: Recorded from the real client, seed 7
client: java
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
  - {expect: {synced: true, items: {}, queue: [], indices: {namespace: {}, byImage: {}}}}
  - {create: shop/web-2, with: {spec: {containers: [{image: nginx}]}, status: {conditions: [{type: Ready, status: 'False'}]}, metadata: {ownerReferences: [], labels: {app.kubernetes.io/name: search}}}}
  - {pause: handlers, handler: log}
  - {expect: {synced: true, queue: [], pending: {log: 0}}}
  - {wait: 4s}
  - {query: listIndexFuncValues, args: [byNothing], fails: true}
  - {create: shop-eu/db, with: {spec: {priority: 10, nodeName: worker-a}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}, metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {addHandler: late1, resync: 500ms}
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 101}, queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [add shop/web-2@101], late1: [add shop-eu/db@102, add shop/web-2@101]}, pending: {log: 3, late1: 0}}}
  - {mutate: shop-eu/db, with: {metadata: {labels: {tier: db, env: dev, app.kubernetes.io/name: search}}, spec: {nodeName: worker-b}}}
  - {delete: shop-eu/db}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/web-2]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [], late1: [delete shop-eu/db@103]}}}
  - {pause: handlers}
  - disconnect
  - {update: shop/web-2, with: {spec: {containers: [{image: envoy}, {image: nginx}]}, status: {conditions: []}}}
  - compact
  - {query: listIndexFuncValues, args: [namespace], fails: true}
  - {addHandler: late2}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/web-2]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [], late1: [], late2: []}, pending: {log: 4, late1: 0, late2: 1}}}
  - reconnect
  - relist
  - {query: lister.list, args: [ops, tier!=db], fails: true}
  - {restart: null, staleBy: 2}
  - {resume: handlers}
  - {expect: {queue: [], requests: {list: 5, watch: 6}, calls: {log: [add shop-eu/db@102, add shop/web-2@101, update shop/web-2@101->104], late1: [add shop-eu/db@102, add shop/web-2@101, update shop/web-2@101->104], late2: [add shop-eu/db@102, add shop/web-2@101, update shop/web-2@101->104]}, pending: {log: 0, late1: 0, late2: 0}}}
  - {wait: 1s}
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 104}, queue: [], requests: {list: 5, watch: 6}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}, calls: {log: [], late1: [], late2: []}}}
  - {wait: 1s}
  - {expect: {queue: []}}
  - {wait: 4s}
  - {query: lister.get, args: [shop, web-10], returns: []}
  - {query: getByKey, args: [shop/web-10], returns: []}
  - {expect: {queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}, pending: {log: 0, late1: 0, late2: 0}}}
  - {addHandler: late3}
  - {mutate: shop-eu/db, with: {spec: {containers: [{image: nginx}, {image: nginx}, {image: envoy}]}, metadata: {labels: {tier: db, env: prod, app.kubernetes.io/name: search}}}}
  - {query: lister.list, args: [shop, tier!=db], fails: true}
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 104}, queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}, calls: {log: [update shop-eu/db@102->102, update shop/web-2@104->104, update shop-eu/db@102->102, update shop/web-2@104->104, update shop-eu/db@102->102, update shop/web-2@104->104], late1: [update shop-eu/db@102->102, update shop/web-2@104->104, update shop-eu/db@102->102, update shop/web-2@104->104, update shop-eu/db@102->102, update shop/web-2@104->104], late2: [update shop-eu/db@102->102, update shop/web-2@104->104, update shop-eu/db@102->102, update shop/web-2@104->104, update shop-eu/db@102->102, update shop/web-2@104->104], late3: [add shop-eu/db@102, add shop/web-2@104]}, pending: {log: 0, late1: 0, late2: 0, late3: 0}}}
  - {wait: 500ms}
  - {expect: {synced: true, queue: [], requests: {list: 5, watch: 6}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}, pending: {log: 0, late1: 0, late2: 0, late3: 0}}}
  - {query: getIndexers, returns: [byImage, namespace]}
  - bookmark
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 104}, queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}, pending: {log: 0, late1: 0, late2: 0, late3: 0}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: db}}, spec: {nodeName: worker-a, containers: [{image: nginx}, {image: nginx}, {image: envoy}]}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}}}
  - {wait: 500ms}
  - {mutate: shop-eu/db, with: {metadata: {labels: {tier: db}}, status: {conditions: [{type: Scheduled, status: 'True'}]}, spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}]}}}
  - {pause: handlers, handler: late3}
  - {mutate: shop/web-2, with: {metadata: {labels: {app.kubernetes.io/name: search, tier: web, env: dev}, ownerReferences: [{kind: ReplicaSet, name: a}]}, spec: {priority: 0, nodeName: worker-b, containers: []}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}
  - {delete: shop/web-2}
  - {query: byIndex, args: [byImage, envoy], returns: [null]}
  - {expect: {synced: true, queue: [], calls: {log: [delete shop/web-2@105], late1: [delete shop/web-2@105], late2: [delete shop/web-2@105], late3: []}}}
  - {pause: queue}
  - {expect: {synced: true, queue: [], requests: {list: 5, watch: 6}, calls: {log: [], late1: [], late2: [], late3: []}, pending: {log: 0, late1: 0, late2: 0, late3: 1}}}
  - {pause: watch}
  - {expect: {synced: true, queue: [], indices: {namespace: {shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 102}, queue: [], requests: {list: 5, watch: 6}, indices: {namespace: {shop-eu: [shop-eu/db]}, byImage: {envoy: [shop/web-2], nginx: [shop/web-2]}}, calls: {log: [], late1: [], late2: [], late3: [delete shop/web-2@105]}, pending: {log: 0, late1: 0, late2: 0, late3: 0}}}
