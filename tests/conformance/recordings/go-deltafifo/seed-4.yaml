title: Recorded from the real client, seed 4
client: go-deltafifo
informers:
  only:
    kind: Node
    resync: 2s
    indexes: {byPriority: .spec.priority, byApp: .metadata.labels.app\.kubernetes\.io/name, byTier: '{.metadata.labels.tier}'}
    handlers:
      log: {resync: 0s}
check: []
steps:
  - {create: worker-2, with: {metadata: {labels: {tier: api, env: prod}, ownerReferences: [{kind: ReplicaSet, name: b}, {kind: Job, name: a}]}}}
  - {create: worker-a, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: b}], labels: {app.kubernetes.io/name: cart}}}}
  - start
  - {delete: worker-2}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-a]}, byPriority: {}, byApp: {cart: [worker-a]}, byTier: {}}, handlersSynced: {log: true}}}
  - {create: worker-2, with: {spec: {priority: 10}, metadata: {labels: {tier: api, env: prod}}}}
  - {expect: {queue: [], pending: {log: 0}, handlersSynced: {log: true}, server: {worker-2: 104, worker-a: 102}}}
  - {expect: {synced: true, items: {worker-2: 104, worker-a: 102}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {'10': [worker-2]}, byApp: {cart: [worker-a]}, byTier: {api: [worker-2]}}, handlersSynced: {log: true}, objects: {worker-a: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}, server: {worker-2: 104, worker-a: 102}}}
  - {delete: worker-2}
  - {expect: {synced: true, items: {worker-a: 102}, queue: []}}
  - {create: worker-2, with: {metadata: {labels: {}, ownerReferences: []}}}
  - {wait: 2s}
  - {query: byIndex, args: [byTier, worker-a], returns: []}
  - {expect: {synced: true, queue: [], handlersSynced: {log: true}}}
  - {addHandler: late1}
  - {delete: worker-2}
  - {pause: queue}
  - {expect: {synced: true, items: {worker-a: 102}, queue: [], requests: {list: 1, watch: 1}, calls: {log: [add worker-2@101 initial, add worker-a@102 initial, delete worker-2@103, add worker-2@104, delete worker-2@105, add worker-2@106, delete worker-2@107], late1: [add worker-2@106 initial, add worker-a@102 initial, delete worker-2@107]}, pending: {log: 0, late1: 0}, objects: {worker-a: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}}}
  - {create: worker-2, with: {spec: {containers: []}, metadata: {labels: {tier: web, env: dev}}}}
  - {expect: {items: {worker-a: 102}, queue: [[Added worker-2@108]], indices: {namespace: {? '' : [worker-a]}, byPriority: {}, byApp: {cart: [worker-a]}, byTier: {}}, calls: {log: [], late1: []}, handlersSynced: {log: true, late1: true}, objects: {worker-a: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}}}
  - {update: worker-a, with: {metadata: {labels: {app.kubernetes.io/name: null}, ownerReferences: [{kind: Job, name: a}]}}}
  - {expect: {synced: true, queue: [[Added worker-2@108], [Updated worker-a@109]], requests: {list: 1, watch: 1}, handlersSynced: {log: true, late1: true}}}
  - {step: queue, times: 2}
  - {wait: 500ms}
  - {expect: {synced: true, queue: [], pending: {log: 0, late1: 0}}}
  - {step: queue}
  - {query: lister.list, args: [shop-eu, 'tier notin (api),env!=dev'], returns: []}
  - {create: worker-10, with: {status: {conditions: [{type: Scheduled, status: 'False'}]}, spec: {}, metadata: {labels: {tier: web, env: dev}}}}
  - {update: worker-2, with: {spec: {priority: null}, metadata: {labels: {tier: web, env: dev}}}}
  - {pause: watch}
  - {delete: worker-2}
  - {update: worker-10, with: {metadata: {labels: {tier: db, env: dev}}, status: {conditions: []}}}
  - {expect: {synced: true, items: {worker-2: 108, worker-a: 109}, queue: [[Added worker-10@110]], requests: {list: 1, watch: 1}, handlersSynced: {log: true, late1: true}}}
  - {create: worker-2, with: {spec: {containers: [{image: envoy}, {image: envoy}]}}}
  - {pause: handlers}
  - {expect: {synced: true, queue: [[Added worker-10@110]], indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {web: [worker-2]}}, calls: {log: [add worker-2@108, update worker-a@102->109], late1: [add worker-2@108, update worker-a@102->109]}, pending: {log: 0, late1: 0}}}
  - {delete: worker-a}
  - {expect: {queue: [[Added worker-10@110]], requests: {list: 1, watch: 1}, calls: {log: [], late1: []}, pending: {log: 0, late1: 0}, objects: {worker-2: {metadata: {generation: 1, labels: {tier: web}}, spec: {nodeName: null, containers: []}, status: null}}}}
  - {step: handlers, handler: log, times: 3}
  - {wait: 4s}
  - {expect: {queue: [[Added worker-10@110], [Sync worker-2@108], [Sync worker-a@109]], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {web: [worker-2]}}, calls: {log: [], late1: []}}}
  - {update: worker-10, with: {metadata: {labels: {tier: db, env: dev}}, spec: {containers: [{image: envoy}]}}}
  - {expect: {queue: [[Added worker-10@110], [Sync worker-2@108], [Sync worker-a@109]], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {web: [worker-2]}}, calls: {log: [], late1: []}, pending: {log: 0, late1: 0}}}
  - {create: worker-a, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [{kind: ReplicaSet, name: a}, {kind: ReplicaSet, name: b}], labels: {tier: web}}, spec: {priority: 0}}}
  - {step: watch}
  - {delete: worker-2}
  - {update: worker-10, with: {metadata: {ownerReferences: []}}}
  - {expect: {items: {worker-2: 108, worker-a: 109}, queue: [[Added worker-10@110], [Sync worker-2@108, Deleted worker-2@111], [Sync worker-a@109]], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {web: [worker-2]}}}}
  - {mutate: worker-a, with: {metadata: {labels: {tier: db, env: prod, app.kubernetes.io/name: search}}, spec: {priority: 0}}}
  - {delete: worker-a}
  - {resume: watch}
  - {expect: {items: {worker-2: 108, worker-a: 109}, queue: [[Added worker-10@110, Updated worker-10@112, Updated worker-10@115, Updated worker-10@118], [Sync worker-2@108, Deleted worker-2@111, Added worker-2@113, Deleted worker-2@117], [Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {web: [worker-2]}}, handlersSynced: {log: true, late1: true}}}
  - {delete: worker-10}
  - {expect: {items: {worker-2: 108, worker-a: 109}, queue: [[Added worker-10@110, Updated worker-10@112, Updated worker-10@115, Updated worker-10@118, Deleted worker-10@120], [Sync worker-2@108, Deleted worker-2@111, Added worker-2@113, Deleted worker-2@117], [Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {web: [worker-2]}}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
  - {pause: watch}
  - {query: index, args: [namespace, worker-a], returns: [worker-2@108, worker-a@109]}
  - {create: worker-10, with: {spec: {}}}
  - {delete: worker-a}
  - {create: worker-2, with: {metadata: {labels: {tier: web, env: dev}}, spec: {priority: 0, nodeName: worker-a}}}
  - {drop: watch}
  - {delete: worker-a}
  - {update: worker-10, with: {status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'True'}]}, metadata: {labels: {}}}}
  - {expect: {queue: [[Added worker-10@110, Updated worker-10@112, Updated worker-10@115, Updated worker-10@118, Deleted worker-10@120], [Sync worker-2@108, Deleted worker-2@111, Added worker-2@113, Deleted worker-2@117], [Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], calls: {log: [], late1: []}, handlersSynced: {log: true, late1: true}, objects: {worker-a: {metadata: {generation: 1, labels: {tier: db}}, spec: {nodeName: null, containers: null}, status: null}}, server: {worker-10: 123, worker-2: 122, worker-a: 119}}}
  - {step: queue, times: 2}
  - {update: worker-2, with: {metadata: {labels: {tier: db, env: prod}}}}
  - {expect: {synced: true, items: {worker-a: 109}, queue: [[Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], indices: {namespace: {? '' : [worker-a]}, byPriority: {}, byApp: {}, byTier: {}}, calls: {log: [], late1: []}, pending: {log: 8, late1: 9}}}
  - {delete: worker-10}
  - {expect: {queue: [[Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-a]}, byPriority: {}, byApp: {}, byTier: {}}, calls: {log: [], late1: []}}}
  - {update: worker-2, with: {metadata: {labels: {app.kubernetes.io/name: null}, ownerReferences: []}}}
  - {expect: {synced: true, queue: [[Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], calls: {log: [], late1: []}, pending: {log: 8, late1: 9}, handlersSynced: {log: true, late1: true}}}
  - {query: byIndex, args: [namespace, worker-a], returns: []}
  - {expect: {queue: [[Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], pending: {log: 8, late1: 9}}}
  - {wait: 7s}
  - {expect: {queue: [[Sync worker-a@109, Deleted worker-a@114, Added worker-a@116, Updated worker-a@119]], calls: {log: [], late1: []}}}
  - {delete: worker-2}
  - {resume: queue}
  - {create: worker-2, with: {spec: {containers: [{image: nginx}]}, metadata: {labels: {app.kubernetes.io/name: cart}}}}
  - disconnect
  - {update: worker-a, with: {metadata: {finalizers: []}}}
  - {create: worker-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web}}, spec: {priority: 0, containers: [{image: nginx}, {image: nginx}]}}}
  - compact
  - reconnect
  - {restart: null, staleBy: 3}
  - {create: worker-a, with: {metadata: {labels: {tier: web, env: dev}}, spec: {}}}
  - {expect: {queue: [], requests: {list: 4, watch: 5}, indices: {namespace: {? '' : [worker-10, worker-2]}, byPriority: {'0': [worker-10]}, byApp: {cart: [worker-2]}, byTier: {web: [worker-10]}}, calls: {log: [], late1: []}, handlersSynced: {log: false, late1: false}}}
  - {pause: queue}
  - {update: worker-10, with: {metadata: {labels: {app.kubernetes.io/name: cart}}, spec: {nodeName: worker-a}}}
  - {expect: {queue: [], requests: {list: 4, watch: 5}, indices: {namespace: {? '' : [worker-10, worker-2]}, byPriority: {'0': [worker-10]}, byApp: {cart: [worker-2]}, byTier: {web: [worker-10]}}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {worker-10: 132, worker-2: 128, worker-a: 131}, queue: [], requests: {list: 4, watch: 5}, indices: {namespace: {? '' : [worker-10, worker-2, worker-a]}, byPriority: {'0': [worker-10]}, byApp: {cart: [worker-10, worker-2]}, byTier: {web: [worker-10, worker-a]}}, calls: {log: [add worker-a@119 initial, delete worker-a@119 tombstone, add worker-10@130, add worker-2@128, add worker-a@131, update worker-10@130->132], late1: [add worker-a@119 initial, delete worker-a@119 tombstone, add worker-10@130, add worker-2@128, add worker-a@131, update worker-10@130->132]}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
