title: Find the pods on a node
about: >-
  Change the path of byNodeName, so that looking up a node's name gives the pods on that node. The
  key will try it on pods that you have not seen.


  Hint: A path names a field of the pod, starting with a dot. Look at where checkout keeps its node.
  See the lesson three-maps.
steps:
  - addIndex: byNodeName
    path: .metadata.name # change this
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
  - start
  - query: byIndex
    args: [byNodeName, worker-a]
