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
  - {create: worker-2, with: {metadata: {labels: {tier: api, env: dev, app.kubernetes.io/name: search}, ownerReferences: [{kind: Job, name: a}]}, spec: {containers: [{image: envoy}, {image: nginx}, {image: nginx}]}}}
  - {pause: watch}
  - {update: worker-2, with: {spec: {nodeName: worker-a}}}
  - {drop: watch}
  - start
  - {delete: worker-2}
  - {expect: {queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {? '' : [worker-2]}, byPriority: {}, byApp: {search: [worker-2]}, byTier: {api: [worker-2]}}, handlersSynced: {log: true}}}
  - {create: worker-2, with: {spec: {priority: 10}, metadata: {labels: {tier: api, env: prod}}}}
  - {expect: {queue: [], pending: {log: 0}, handlersSynced: {log: true}, server: {worker-2: 104}}}
  - {step: watch}
  - {expect: {synced: true, items: {}, queue: [], requests: {list: 1, watch: 1}, indices: {namespace: {}, byPriority: {}, byApp: {}, byTier: {}}, handlersSynced: {log: true}}}
  - {create: worker-10, with: {spec: {nodeName: worker-a, containers: [{image: envoy}, {image: nginx}, {image: envoy}]}}}
  - {addHandler: late1}
  - {delete: worker-10}
  - {create: worker-a, with: {spec: {priority: 0, containers: [{image: nginx}]}, status: {conditions: [{type: Ready, status: 'True'}, {type: Scheduled, status: 'True'}]}, metadata: {ownerReferences: [], labels: {env: prod}}}}
  - {expect: {queue: [], pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
  - {create: worker-10, with: {metadata: {finalizers: [example.com/hold], labels: {tier: api, env: dev}}, spec: {nodeName: worker-b}}}
  - {update: worker-10, with: {spec: {nodeName: worker-b}, status: {conditions: [{type: Ready, status: 'True'}]}}}
  - disconnect
  - reconnect
  - {expect: {queue: [], calls: {log: [add worker-2@102 initial, delete worker-2@103], late1: []}, pending: {log: 0, late1: 0}, handlersSynced: {log: true, late1: true}}}
  - {create: worker-a, with: {metadata: {finalizers: [example.com/hold], labels: {app.kubernetes.io/name: cart, tier: db, env: prod}}, spec: {nodeName: ''}}, fails: true}
  - {drop: watch}
  - {step: watch, times: 2}
  - {expect: {synced: true, items: {}, queue: [], handlersSynced: {log: true, late1: true}}}
  - {addHandler: late2}
  - {expect: {items: {}, queue: [], handlersSynced: {log: true, late1: true, late2: true}}}
  - {step: watch}
  - {restart: null, staleBy: 4}
  - {query: lister.list, args: [shop-eu, 'tier notin (api),env!=dev'], returns: []}
  - {delete: worker-10}
  - {step: watch}
  - {expect: {synced: true, queue: [], indices: {namespace: {? '' : [worker-2]}, byPriority: {'10': [worker-2]}, byApp: {}, byTier: {api: [worker-2]}}, objects: {worker-2: {metadata: {generation: 1, labels: {tier: api}}, spec: {nodeName: null, containers: null}, status: null}}}}
  - {query: listIndexFuncValues, args: [byPriority], returns: ['10']}
  - {expect: {synced: true, queue: [], requests: {list: 2, watch: 3}, indices: {namespace: {? '' : [worker-2]}, byPriority: {'10': [worker-2]}, byApp: {}, byTier: {api: [worker-2]}}, server: {worker-10: 110, worker-2: 104, worker-a: 107}}}
  - {step: watch}
  - {step: watch}
  - {expect: {synced: true, items: {worker-10: 108, worker-2: 104, worker-a: 107}, queue: [], requests: {list: 2, watch: 3}, calls: {log: [add worker-10@105, delete worker-10@106, add worker-a@107, add worker-10@105 initial, add worker-2@104 initial, delete worker-10@106, add worker-a@107, add worker-10@108], late1: [add worker-10@105, delete worker-10@106, add worker-a@107, add worker-10@105 initial, add worker-2@104 initial, delete worker-10@106, add worker-a@107, add worker-10@108], late2: [add worker-a@107, add worker-10@105 initial, add worker-2@104 initial, delete worker-10@106, add worker-a@107, add worker-10@108]}, pending: {log: 0, late1: 0, late2: 0}}}
  - {delete: worker-10}
  - {mutate: worker-10, with: {metadata: {labels: {app.kubernetes.io/name: null}}}}
  - {query: byIndex, args: [byTier, api], returns: [worker-10@108, worker-2@104]}
  - {expect: {items: {worker-10: 108, worker-2: 104, worker-a: 107}, queue: [], pending: {log: 0, late1: 0, late2: 0}}}
  - {pause: queue}
  - {step: watch}
  - {expect: {queue: [[Updated worker-10@109]], handlersSynced: {log: true, late1: true, late2: true}, objects: {worker-2: {metadata: {generation: 1, labels: {tier: api}}, spec: {nodeName: null, containers: null}, status: null}}}}
  - {delete: worker-a}
  - {wait: 1s}
  - {create: worker-a, with: {metadata: {finalizers: [example.com/hold], labels: {tier: web, env: prod}}}}
  - {expect: {queue: [[Updated worker-10@109]], requests: {list: 2, watch: 3}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {delete: worker-10}
  - {mutate: worker-2, with: {metadata: {labels: {tier: web, env: dev}}, spec: {containers: [{image: envoy}]}, status: {conditions: []}}}
  - {query: byIndex, args: [byTier, api], returns: [worker-10@108, worker-2@104]}
  - {wait: 7s}
  - {expect: {items: {worker-10: 108, worker-2: 104, worker-a: 107}, queue: [[Updated worker-10@109], [Sync worker-2@104], [Sync worker-a@107]], requests: {list: 2, watch: 3}, calls: {log: [], late1: [], late2: []}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {query: list, returns: [worker-10@108, worker-2@104, worker-a@107]}
  - relist
  - {delete: worker-2}
  - {expect: {queue: [[Updated worker-10@109, Replaced worker-10@110], [Sync worker-2@104, Replaced worker-2@104], [Sync worker-a@107, Replaced worker-a@112]], requests: {list: 3, watch: 4}, pending: {log: 0, late1: 0, late2: 0}}}
  - {update: worker-a, with: {spec: {containers: [{image: envoy}]}, metadata: {ownerReferences: [{kind: ReplicaSet, name: a}]}}}
  - {expect: {items: {worker-10: 108, worker-2: 104, worker-a: 107}, queue: [[Updated worker-10@109, Replaced worker-10@110], [Sync worker-2@104, Replaced worker-2@104], [Sync worker-a@107, Replaced worker-a@112]], requests: {list: 3, watch: 4}, calls: {log: [], late1: [], late2: []}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {mutate: worker-2, with: {metadata: {labels: {tier: db}}}}
  - {query: byIndex, args: [byTier, api], returns: [worker-10@108, worker-2@104]}
  - {expect: {items: {worker-10: 108, worker-2: 104, worker-a: 107}, queue: [[Updated worker-10@109, Replaced worker-10@110], [Sync worker-2@104, Replaced worker-2@104], [Sync worker-a@107, Replaced worker-a@112]], requests: {list: 3, watch: 4}, indices: {namespace: {? '' : [worker-10, worker-2, worker-a]}, byPriority: {'0': [worker-a], '10': [worker-2]}, byApp: {}, byTier: {api: [worker-10, worker-2]}}, pending: {log: 0, late1: 0, late2: 0}}}
  - {resume: watch}
  - {create: worker-2, with: {metadata: {finalizers: [example.com/hold]}, spec: {containers: [{image: envoy}]}}}
  - {update: worker-10, with: {metadata: {labels: {app.kubernetes.io/name: null}}}}
  - {step: queue}
  - {step: queue}
  - {query: indexKeys, args: [byTier, api], returns: [worker-10]}
  - {expect: {items: {worker-10: 110, worker-2: 115, worker-a: 107}, queue: [[Sync worker-a@107, Replaced worker-a@112, Updated worker-a@114]], requests: {list: 3, watch: 4}, calls: {log: [update worker-10@108->109, update worker-10@109->110, delete worker-2@113, add worker-2@115], late1: [update worker-10@108->109, update worker-10@109->110, update worker-2@104->104, update worker-2@104->104, delete worker-2@113, add worker-2@115], late2: [update worker-10@108->109, update worker-10@109->110, update worker-2@104->104, update worker-2@104->104, delete worker-2@113, add worker-2@115]}, pending: {log: 0, late1: 0, late2: 0}, server: {worker-10: 110, worker-2: 115, worker-a: 114}}}
  - {update: worker-2, with: {metadata: {labels: {tier: web, env: dev}}, spec: {priority: 0}}}
  - {step: queue}
  - {expect: {synced: true, queue: [[Updated worker-2@116]], requests: {list: 3, watch: 4}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {mutate: worker-10, with: {spec: {containers: [{image: envoy}, {image: envoy}], priority: 0, nodeName: worker-b}, metadata: {labels: {app.kubernetes.io/name: search, tier: db, env: dev}, ownerReferences: [{kind: Job, name: a}, {kind: ReplicaSet, name: a}]}, status: {conditions: [{type: Scheduled, status: 'False'}]}}}
  - {delete: worker-10}
  - {query: byIndex, args: [byTier, api], returns: [worker-10@110]}
  - {expect: {items: {worker-10: 110, worker-2: 115, worker-a: 114}, queue: [[Updated worker-2@116]], indices: {namespace: {? '' : [worker-10, worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {api: [worker-10], web: [worker-a]}}, calls: {log: [update worker-a@107->112, update worker-a@112->114], late1: [update worker-a@107->107, update worker-a@107->112, update worker-a@112->114], late2: [update worker-a@107->107, update worker-a@107->112, update worker-a@112->114]}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {update: worker-2, with: {metadata: {labels: {tier: db, env: prod}}}}
  - {expect: {synced: true, items: {worker-10: 110, worker-2: 115, worker-a: 114}, queue: [[Updated worker-2@116, Updated worker-2@117]], indices: {namespace: {? '' : [worker-10, worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {api: [worker-10], web: [worker-a]}}, calls: {log: [], late1: [], late2: []}, pending: {log: 0, late1: 0, late2: 0}}}
  - {update: worker-10, with: {metadata: {finalizers: []}}}
  - {expect: {queue: [[Updated worker-2@116, Updated worker-2@117], [Deleted worker-10@118]], requests: {list: 3, watch: 4}, indices: {namespace: {? '' : [worker-10, worker-2, worker-a]}, byPriority: {}, byApp: {}, byTier: {api: [worker-10], web: [worker-a]}}, calls: {log: [], late1: [], late2: []}}}
  - {update: worker-2, with: {metadata: {labels: {app.kubernetes.io/name: null}, ownerReferences: []}}}
  - {expect: {synced: true, queue: [[Updated worker-2@116, Updated worker-2@117, Updated worker-2@119], [Deleted worker-10@118]], calls: {log: [], late1: [], late2: []}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}}}
  - {query: byIndex, args: [namespace, worker-a], returns: []}
  - {expect: {queue: [[Updated worker-2@116, Updated worker-2@117, Updated worker-2@119], [Deleted worker-10@118]]}}
  - {step: queue}
  - {resume: queue}
  - {restart: null, staleBy: 4}
  - {update: worker-2, with: {status: {conditions: [{type: Scheduled, status: 'False'}, {type: Ready, status: 'False'}]}}}
  - {pause: queue}
  - {expect: {items: {worker-2: 120, worker-a: 114}, queue: [], calls: {log: [update worker-2@115->116, update worker-2@116->117, update worker-2@117->119, delete worker-10@118, add worker-10@110 initial, add worker-2@115 initial, add worker-a@114 initial, update worker-2@115->116, update worker-2@116->117, delete worker-10@118, update worker-2@117->119, update worker-2@119->120], late1: [update worker-2@115->116, update worker-2@116->117, update worker-2@117->119, delete worker-10@118, add worker-10@110 initial, add worker-2@115 initial, add worker-a@114 initial, update worker-2@115->116, update worker-2@116->117, delete worker-10@118, update worker-2@117->119, update worker-2@119->120], late2: [update worker-2@115->116, update worker-2@116->117, update worker-2@117->119, delete worker-10@118, add worker-10@110 initial, add worker-2@115 initial, add worker-a@114 initial, update worker-2@115->116, update worker-2@116->117, delete worker-10@118, update worker-2@117->119, update worker-2@119->120]}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}, objects: {worker-2: {metadata: {generation: 2, labels: {tier: db}}, spec: {nodeName: null, containers: [{image: envoy}]}, status: {conditions: [{status: 'False', type: Scheduled}, {status: 'False', type: Ready}]}}}}}
  - {step: queue}
  - {expect: {items: {worker-2: 120, worker-a: 114}, queue: [], indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {'0': [worker-2]}, byApp: {}, byTier: {db: [worker-2], web: [worker-a]}}, pending: {log: 0, late1: 0, late2: 0}, objects: {worker-a: {metadata: {generation: 2, labels: {tier: web}}, spec: {nodeName: null, containers: [{image: envoy}]}, status: null}}}}
  - {restart: null, staleBy: 4}
  - reconnect
  - {resume: watch}
  - {resume: queue}
  - {resume: handlers}
  - {expect: {synced: true, items: {worker-2: 120, worker-a: 114}, queue: [], requests: {list: 5, watch: 6}, indices: {namespace: {? '' : [worker-2, worker-a]}, byPriority: {'0': [worker-2]}, byApp: {}, byTier: {db: [worker-2], web: [worker-a]}}, calls: {log: [add worker-10@110 initial, delete worker-10@118, add worker-2@116 initial, update worker-2@116->117, update worker-2@117->119, update worker-2@119->120, add worker-a@114 initial], late1: [add worker-10@110 initial, delete worker-10@118, add worker-2@116 initial, update worker-2@116->117, update worker-2@117->119, update worker-2@119->120, add worker-a@114 initial], late2: [add worker-10@110 initial, delete worker-10@118, add worker-2@116 initial, update worker-2@116->117, update worker-2@117->119, update worker-2@119->120, add worker-a@114 initial]}, pending: {log: 0, late1: 0, late2: 0}, handlersSynced: {log: true, late1: true, late2: true}}}
