title: Recorded from the real client, seed 12
client: java
informers:
  only:
    kind: Pod
    indexes: {byNode: .spec.nodeName}
    handlers:
      log: {}
      audit: {}
      metrics: {resync: 2s}
check: [index-complete, index-sound, no-empty-bucket, key-matches, queue-well-formed, read-only]
steps:
  - start
  - {addHandler: late3}
  - {expect: {items: {}, queue: [], requests: {list: 1, watch: 1}}}
  - {query: lister.list, via: namespace, args: [worker-a], returns: []}
  - {wait: 500ms}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byNode: {}}, calls: {log: [], audit: [], metrics: [], late3: []}}}
  - {create: shop-eu/db, with: {metadata: {finalizers: [example.com/hold], labels: {tier: db}}, spec: {containers: [], nodeName: ''}, status: {conditions: [{type: Ready, status: 'False'}]}}}
  - {expect: {items: {shop-eu/db: 101}, queue: [], indices: {namespace: {shop-eu: [shop-eu/db]}, byNode: {}}, pending: {log: 0, audit: 0, metrics: 0, late3: 0}}}
  - {wait: 1s}
  - {query: getByKey, args: [shop/web-10], returns: []}
  - {create: shop/db, with: {spec: {}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}, metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, calls: {log: [add shop-eu/db@101, add shop/db@102], audit: [add shop-eu/db@101, add shop/db@102], metrics: [add shop-eu/db@101, add shop/db@102], late3: [add shop-eu/db@101, add shop/db@102]}}}
  - {wait: 3s}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, objects: {shop/db: {metadata: {generation: 1, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}}}
  - {addHandler: late4}
  - {addHandler: late5, resync: 0s}
  - {wait: 500ms}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, calls: {log: [], audit: [], metrics: [], late3: [], late4: [add shop-eu/db@101, add shop/db@102], late5: [add shop-eu/db@101, add shop/db@102]}, pending: {log: 0, audit: 0, metrics: 0, late3: 0, late4: 0, late5: 0}}}
  - {wait: 2s}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/db: 102}, queue: [], indices: {namespace: {shop: [shop/db], shop-eu: [shop-eu/db]}, byNode: {}}, calls: {log: [], audit: [], metrics: [], late3: [], late4: [], late5: []}, pending: {log: 0, audit: 0, metrics: 0, late3: 0, late4: 0, late5: 0}}}
  - {update: shop/db, with: {metadata: {labels: {tier: db}}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'False'}]}}}
  - {wait: 2s}
  - {create: shop/web-10, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}], labels: {}}, spec: {priority: 10, nodeName: ''}}}
  - {expect: {synced: true, queue: [], indices: {namespace: {shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byNode: {}}}}
  - {query: list, returns: [shop-eu/db@101, shop/db@103, shop/web-10@104]}
  - {delete: shop/web-10}
  - {query: getByKey, args: [shop/web-2], returns: []}
  - {addHandler: late6}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {shop-eu/db: 101, shop/db: 103, shop/web-10: 105}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {shop: [shop/db, shop/web-10], shop-eu: [shop-eu/db]}, byNode: {}}, calls: {log: [update shop/db@102->103, add shop/web-10@104, update shop/web-10@104->105], audit: [update shop/db@102->103, add shop/web-10@104, update shop/web-10@104->105], metrics: [update shop/db@102->103, add shop/web-10@104, update shop/web-10@104->105], late3: [update shop/db@102->103, add shop/web-10@104, update shop/web-10@104->105], late4: [update shop/db@102->103, add shop/web-10@104, update shop/web-10@104->105], late5: [update shop/db@102->103, add shop/web-10@104, update shop/web-10@104->105], late6: [add shop-eu/db@101, add shop/db@103, add shop/web-10@105]}, pending: {log: 0, audit: 0, metrics: 0, late3: 0, late4: 0, late5: 0, late6: 0}}}
