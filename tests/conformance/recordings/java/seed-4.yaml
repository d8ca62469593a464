title: Recorded from the real client, seed 4
client: java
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
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {<null>: [worker-a]}, byPriority: {}, byApp: {cart: [worker-a]}, byTier: {}}, objects: {worker-a: {metadata: {generation: 1, labels: {tier: null}}, spec: null, status: null}}}}
  - {create: worker-2, with: {spec: {priority: 10}, metadata: {labels: {tier: api, env: prod}}}}
  - {expect: {queue: [], pending: {log: 0}, objects: {worker-2: {metadata: {generation: 1, labels: {tier: api}}, spec: {nodeName: null, containers: null}, status: null}}}}
  - {wait: 3s}
  - {update: worker-2, with: {metadata: {ownerReferences: []}}}
  - {query: lister.list, args: [''], returns: [worker-2@105, worker-a@102]}
  - {expect: {synced: true, queue: []}}
  - {create: worker-10, with: {metadata: {finalizers: [example.com/hold], ownerReferences: [], labels: {env: prod}}}}
  - {update: worker-10, with: {metadata: {labels: {tier: null}}}}
  - {expect: {synced: true, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {<null>: [worker-10, worker-2, worker-a]}, byPriority: {'10': [worker-2]}, byApp: {cart: [worker-a]}, byTier: {api: [worker-2]}}, pending: {log: 0}}}
  - {restart: null, staleBy: 4}
  - {expect: {items: {worker-10: 106, worker-2: 105, worker-a: 102}, queue: [], indices: {namespace: {<null>: [worker-10, worker-2, worker-a]}, byPriority: {'10': [worker-2]}, byApp: {cart: [worker-a]}, byTier: {api: [worker-2]}}, pending: {log: 0}}}
  - {query: index, args: [namespace, worker-2], returns: [worker-10@106, worker-2@105, worker-a@102]}
  - {delete: worker-2}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {<null>: [worker-10, worker-a]}, byPriority: {}, byApp: {cart: [worker-a]}, byTier: {}}, calls: {log: [add worker-2@101, add worker-a@102, delete worker-2@103, add worker-2@104, update worker-2@104->104, update worker-a@102->102, update worker-2@104->105, add worker-10@106, add worker-2@101, add worker-a@102, delete worker-2@103, add worker-2@104, update worker-2@104->105, add worker-10@106, delete worker-2@107]}}}
  - {create: worker-2, with: {metadata: {labels: {app.kubernetes.io/name: search}}}}
  - {update: worker-10, with: {metadata: {labels: {tier: db, env: prod}}}}
  - {update: worker-a, with: {spec: {priority: 0}}}
  - {delete: worker-10}
  - {update: worker-10, with: {metadata: {finalizers: []}}}
  - {expect: {queue: [], indices: {namespace: {<null>: [worker-2, worker-a]}, byPriority: {'0': [worker-a]}, byApp: {cart: [worker-a], search: [worker-2]}, byTier: {}}, calls: {log: [add worker-2@108, update worker-10@106->109, update worker-a@102->110, update worker-10@109->111, delete worker-10@112]}, pending: {log: 0}}}
  - {delete: worker-2}
  - {expect: {queue: [], calls: {log: [delete worker-2@113]}, pending: {log: 0}}}
  - {create: worker-10, with: {spec: {nodeName: worker-a}, metadata: {ownerReferences: [{kind: Job, name: a}]}, status: {conditions: []}}}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {<null>: [worker-10, worker-a]}, byPriority: {'0': [worker-a]}, byApp: {cart: [worker-a]}, byTier: {}}, calls: {log: [add worker-10@114]}, pending: {log: 0}, server: {worker-10: 114, worker-a: 110}}}
  - {create: worker-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {nodeName: ''}}}
  - {pause: watch}
  - {update: worker-a, with: {status: {conditions: []}, spec: {}}}
  - {update: worker-a, with: {metadata: {ownerReferences: [{kind: Job, name: a}]}}}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {<null>: [worker-10, worker-2, worker-a]}, byPriority: {'0': [worker-a]}, byApp: {cart: [worker-a]}, byTier: {}}, pending: {log: 0}}}
  - {update: worker-2, with: {metadata: {ownerReferences: [], labels: {app.kubernetes.io/name: cart}}}}
  - {expect: {synced: true, items: {worker-10: 114, worker-2: 115, worker-a: 110}, queue: [], indices: {namespace: {<null>: [worker-10, worker-2, worker-a]}, byPriority: {'0': [worker-a]}, byApp: {cart: [worker-a]}, byTier: {}}, pending: {log: 0}, server: {worker-10: 114, worker-2: 118, worker-a: 117}}}
  - {step: watch}
  - {wait: 7s}
  - {expect: {items: {worker-10: 114, worker-2: 115, worker-a: 116}, queue: [], requests: {list: 2, watch: 2}, calls: {log: [add worker-2@115, update worker-a@110->116, update worker-10@114->114, update worker-2@115->115, update worker-a@116->116, update worker-10@114->114, update worker-2@115->115, update worker-a@116->116, update worker-10@114->114, update worker-2@115->115, update worker-a@116->116]}}}
  - {query: indexKeys, args: [byPriority, '0'], returns: [worker-a]}
  - {expect: {queue: [], pending: {log: 0}}}
  - {update: worker-2, with: {metadata: {labels: {tier: web}}}}
  - {expect: {synced: true, items: {worker-10: 114, worker-2: 115, worker-a: 116}, queue: [], pending: {log: 0}}}
  - {mutate: worker-10, with: {spec: {priority: 0, nodeName: ''}, metadata: {ownerReferences: [{kind: Job, name: a}]}}}
  - {expect: {synced: true, items: {worker-10: 114, worker-2: 115, worker-a: 116}, queue: [], calls: {log: []}, pending: {log: 0}, objects: {worker-a: {metadata: {generation: 2, labels: {tier: null}}, spec: {nodeName: null, containers: null}, status: {conditions: []}}}}}
  - {delete: worker-a}
  - {resume: watch}
  - {expect: {items: {worker-10: 114, worker-2: 119}, queue: [], indices: {namespace: {<null>: [worker-10, worker-2]}, byPriority: {}, byApp: {cart: [worker-2]}, byTier: {web: [worker-2]}}, objects: {worker-10: {metadata: {generation: 1, labels: null}, spec: {nodeName: '', containers: null}, status: {conditions: []}}}}}
  - {delete: worker-10}
  - {expect: {items: {worker-2: 119}, queue: [], indices: {namespace: {<null>: [worker-2]}, byPriority: {}, byApp: {cart: [worker-2]}, byTier: {web: [worker-2]}}, pending: {log: 0}}}
  - {create: worker-a, with: {spec: {nodeName: ''}, metadata: {ownerReferences: [], labels: {tier: db}}}}
  - {expect: {queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {<null>: [worker-2, worker-a]}, byPriority: {}, byApp: {cart: [worker-2]}, byTier: {db: [worker-a], web: [worker-2]}}, calls: {log: [update worker-a@116->117, update worker-2@115->118, update worker-2@118->119, delete worker-a@120, delete worker-10@121, add worker-a@122]}, pending: {log: 0}}}
  - {update: worker-a, with: {metadata: {ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: b}]}}}
  - {expect: {synced: true, items: {worker-2: 119, worker-a: 123}, queue: [], indices: {namespace: {<null>: [worker-2, worker-a]}, byPriority: {}, byApp: {cart: [worker-2]}, byTier: {db: [worker-a], web: [worker-2]}}, calls: {log: [update worker-a@122->123]}, pending: {log: 0}}}
  - {pause: watch}
  - {create: worker-10, with: {status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'True'}]}, metadata: {labels: {tier: db, env: dev}}}}
  - {expect: {synced: true, items: {worker-2: 119, worker-a: 123}, queue: [], requests: {list: 2, watch: 2}, indices: {namespace: {<null>: [worker-2, worker-a]}, byPriority: {}, byApp: {cart: [worker-2]}, byTier: {db: [worker-a], web: [worker-2]}}, calls: {log: []}, pending: {log: 0}}}
  - {delete: worker-2}
  - {delete: worker-10}
  - {query: index, args: [byPriority, worker-2], returns: []}
  - {update: worker-2, with: {metadata: {finalizers: []}}}
  - {expect: {synced: true, items: {worker-2: 119, worker-a: 123}, queue: [], indices: {namespace: {<null>: [worker-2, worker-a]}, byPriority: {}, byApp: {cart: [worker-2]}, byTier: {db: [worker-a], web: [worker-2]}}, calls: {log: []}, pending: {log: 0}}}
  - {query: lister.list, args: [ops, '!tier'], fails: true}
  - {create: worker-2, with: {spec: {priority: 10}}}
  - disconnect
  - {delete: worker-a}
  - {create: worker-a, with: {status: {conditions: [{type: Ready, status: 'True'}]}}}
  - {delete: worker-a}
  - compact
  - reconnect
  - {wait: 1s}
  - {wait: 2s}
  - {wait: 7s}
  - {expect: {queue: [], calls: {log: [update worker-2@119->128, delete worker-a@123 tombstone, update worker-2@128->128, update worker-2@128->128, update worker-2@128->128, update worker-2@128->128, update worker-2@128->128]}}}
  - {update: worker-2, with: {status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'False'}]}}}
  - {pause: queue}
  - {expect: {items: {worker-2: 128}, queue: [], calls: {log: []}, pending: {log: 0}, objects: {worker-2: {metadata: {generation: 1, labels: null}, spec: {nodeName: null, containers: null}, status: null}}, server: {worker-2: 132}}}
  - {step: queue}
  - {expect: {items: {worker-2: 128}, queue: [], indices: {namespace: {<null>: [worker-2]}, byPriority: {'10': [worker-2]}, byApp: {}, byTier: {}}, pending: {log: 0}, server: {worker-2: 132}}}
  - {restart: null, staleBy: 4}
  - {create: worker-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: db, env: prod}}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}
  - {mutate: worker-2, with: {metadata: {ownerReferences: [], labels: {tier: db, app.kubernetes.io/name: search}}, spec: {nodeName: worker-a}}, fails: true}
  - {expect: {items: {}, queue: [[Sync worker-2@128, Sync worker-2@132], [Sync worker-a@123]], requests: {list: 5, watch: 6}, indices: {namespace: {}, byPriority: {}, byApp: {}, byTier: {}}}}
  - {mutate: worker-a, with: {metadata: {labels: {app.kubernetes.io/name: null}}, spec: {}}, fails: true}
  - {expect: {queue: [[Sync worker-2@128, Sync worker-2@132], [Sync worker-a@123]], requests: {list: 5, watch: 6}, indices: {namespace: {}, byPriority: {}, byApp: {}, byTier: {}}}}
  - {addHandler: late1, resync: 2s}
  - {expect: {items: {}, queue: [[Sync worker-2@128, Sync worker-2@132], [Sync worker-a@123]], requests: {list: 5, watch: 6}}}
  - {delete: worker-10}
  - {expect: {synced: false, items: {}, queue: [[Sync worker-2@128, Sync worker-2@132], [Sync worker-a@123]], calls: {log: [], late1: []}, pending: {log: 0, late1: 0}}}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {worker-10: 134, worker-2: 132, worker-a: 123}, queue: [], requests: {list: 5, watch: 6}, indices: {namespace: {<null>: [worker-10, worker-2, worker-a]}, byPriority: {'10': [worker-2]}, byApp: {}, byTier: {db: [worker-10, worker-a]}}, calls: {log: [add worker-2@128, update worker-2@128->132, add worker-a@123, add worker-10@133, update worker-10@133->134], late1: [add worker-2@128, update worker-2@128->132, add worker-a@123, add worker-10@133, update worker-10@133->134]}, pending: {log: 0, late1: 0}, objects: {worker-10: {metadata: {generation: 1, labels: {tier: db}}, spec: null, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}}}, server: {worker-10: 134, worker-2: 132}}}
