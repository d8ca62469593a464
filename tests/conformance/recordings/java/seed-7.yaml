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
  - {mutate: shop-eu/db, with: {metadata: {labels: {env: dev, app.kubernetes.io/name: search}}, spec: {nodeName: worker-b}}}
  - {expect: {queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [], late1: []}, pending: {log: 3, late1: 0}}}
  - {mutate: shop/web-2, with: {status: {conditions: [{type: Ready, status: 'True'}]}, spec: {containers: []}, metadata: {labels: {tier: db, env: prod}}}}
  - {mutate: shop/web-2, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: a}]}, spec: {nodeName: ''}}}
  - {pause: watch}
  - {create: shop/db, with: {status: {conditions: [{type: Scheduled, status: 'False'}]}, spec: {containers: [{image: envoy}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - {drop: watch}
  - {query: lister.list, args: [shop, 'tier notin (api),env!=dev'], fails: true}
  - {restart: null, staleBy: 1}
  - {pause: handlers}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, calls: {log: [], late1: [add shop-eu/db@102, add shop/web-2@101]}, pending: {log: 2, late1: 0}}}
  - {wait: 1s}
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 101}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [], late1: []}}}
  - {wait: 1s}
  - {expect: {queue: []}}
  - {wait: 4s}
  - {query: lister.get, args: [shop, web-10], returns: []}
  - {query: getByKey, args: [shop/web-10], returns: []}
  - {expect: {queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, pending: {log: 8, late1: 6}}}
  - {addHandler: late2}
  - {mutate: shop-eu/db, with: {spec: {containers: [{image: nginx}, {image: nginx}, {image: envoy}], priority: 0}, metadata: {labels: {tier: db, env: prod, app.kubernetes.io/name: search}}}}
  - {query: lister.list, args: [shop, tier!=db], fails: true}
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 101}, queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [], late1: [], late2: []}, pending: {log: 8, late1: 6, late2: 2}}}
  - {wait: 500ms}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, pending: {log: 8, late1: 6, late2: 2}}}
  - {query: getIndexers, returns: [byImage, namespace]}
  - bookmark
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 101}, queue: [], indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, pending: {log: 8, late1: 6, late2: 2}, objects: {shop-eu/db: {metadata: {generation: 1, labels: {tier: db}}, spec: {nodeName: worker-a, containers: [{image: nginx}, {image: nginx}, {image: envoy}]}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}}}
  - {wait: 500ms}
  - {mutate: shop-eu/db, with: {metadata: {labels: {tier: db}}, status: {conditions: [{type: Scheduled, status: 'True'}]}, spec: {containers: [{image: nginx}, {image: envoy}, {image: envoy}]}}}
  - {wait: 1s}
  - {wait: 7s}
  - {expect: {items: {shop-eu/db: 102, shop/web-2: 101}, queue: [], pending: {log: 16, late1: 14, late2: 10}}}
  - relist
  - {delete: shop/db}
  - {query: listIndexFuncValues, args: [byImage], fails: true}
  - {expect: {queue: [], requests: {list: 3, watch: 3}, calls: {log: [], late1: [], late2: []}, pending: {log: 19, late1: 17, late2: 13}, objects: {shop/db: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: [{image: envoy}]}, status: {conditions: [{type: Scheduled, status: 'False'}]}}}, server: {shop-eu/db: 102, shop/web-2: 101}}}
  - {step: watch, times: 2}
  - {expect: {synced: true, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, pending: {log: 20, late1: 18, late2: 14}}}
  - {wait: 7s}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 102, shop/web-2: 101}, queue: [], requests: {list: 3, watch: 3}, indices: {namespace: {shop: [shop/web-2], shop-eu: [shop-eu/db]}, byImage: {nginx: [shop/web-2]}}, calls: {log: [add shop-eu/db@102, add shop/web-2@101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, add shop/db@103, update shop/web-2@101->101, delete shop/db@104, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101], late1: [update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, add shop/db@103, update shop/web-2@101->101, delete shop/db@104, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101], late2: [add shop-eu/db@102, add shop/web-2@101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, add shop/db@103, update shop/web-2@101->101, delete shop/db@104, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101, update shop-eu/db@102->102, update shop/web-2@101->101]}, pending: {log: 0, late1: 0, late2: 0}}}
