title: Find every pod that runs an image
about: >-
  An image has a security hole. Change the path of byImage, so that it finds a pod by the image of
  any of its containers. The key will try it on pods that you have not seen.


  Hint: A function may give many values. In a path, [0] takes the first element of a list and [*]
  takes them all. See the lesson none-one-or-many.
steps:
  - addIndex: byImage
    path: .spec.containers[0].image # change this
  - create: payments/checkout
    with: {spec: {containers: [{image: checkout}, {image: envoy}]}}
  - start
  - query: byIndex
    args: [byImage, envoy]
