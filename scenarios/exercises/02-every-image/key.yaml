title: Find every pod that runs an image (key)
steps:
  - start
  - create: grading/first
    with: {spec: {containers: [{image: holed}]}}
  - create: grading/second
    with: {spec: {containers: [{image: sound}, {image: holed}, {image: sound}]}}
  - create: grading/third
    with: {spec: {containers: [{image: sound}, {image: sound}, {image: holed}]}}
  - create: grading/fourth
    with: {spec: {containers: [{image: sound}]}}
  - query: byIndex
    args: [byImage, holed]
    returns: [grading/first, grading/second, grading/third]
