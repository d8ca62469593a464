title: Find every pod that runs an image (solution)
steps:
  - addIndex: byImage
    path: .spec.containers[*].image
    say: Each container gives one value, so a pod is in one bucket for each image.
  - create: payments/checkout
    with: {spec: {containers: [{image: checkout}, {image: envoy}]}}
  - start
  - query: byIndex
    args: [byImage, envoy]
    returns: [payments/checkout]
