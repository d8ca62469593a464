title: Find the pods on a node (key)
steps:
  - start
  - create: grading/first
    with: {spec: {nodeName: worker-x}}
  - create: grading/second
    with: {spec: {nodeName: worker-x}}
  - create: grading/third
    with: {spec: {nodeName: worker-y}}
  - query: byIndex
    args: [byNodeName, worker-x]
    returns: [grading/first, grading/second]
  - query: byIndex
    args: [byNodeName, worker-y]
    returns: [grading/third]
