title: Index by the controlling owner (key)
steps:
  - start
  - create: grading/first
    with: {metadata: {ownerReferences: [{kind: Job, name: report, controller: true}, {kind: Team, name: audit}]}}
  - create: grading/second
    with: {metadata: {ownerReferences: [{kind: Team, name: audit}, {kind: Job, name: report, controller: true}]}}
  - create: grading/third
    with: {metadata: {ownerReferences: [{kind: Job, name: report, controller: false}]}}
  - query: byIndex
    args: [byController, Job/report]
    returns: [grading/first, grading/second]
  - query: byIndex
    args: [byController, Team/audit]
    returns: []
