title: Every way to ask the Indexer
about: >-
  The Indexer is the store's interface. Some of its calls return objects, and some only keys. Its
  writes (add, update, delete, replace) take objects and are the informer's to make.
informers:
  pods:
    indexes:
      byNodeName: .spec.nodeName
steps:
  - create: payments/checkout
    with: {spec: {nodeName: worker-a}}
    say: Three pods again. No call writes to an index. Buckets change only because an object was written.
  - create: payments/ledger
    with: {spec: {nodeName: worker-b}}
  - create: web/frontend
    with: {spec: {nodeName: worker-a}}
  - start
  - query: getByKey
    args: [payments/ledger]
    returns: [payments/ledger@102]
    say: The call `getByKey` reads one object from items. So does `get`, which works out the key from an object.
  - query: list
    returns: [payments/checkout@101, payments/ledger@102, web/frontend@103]
    say: The call `list` returns every object. A real client returns them in no fixed order.
  - query: listKeys
    returns: [payments/checkout, payments/ledger, web/frontend]
    say: The call `listKeys` returns every key.
  - query: indexKeys
    args: [byNodeName, worker-a]
    returns: [payments/checkout, web/frontend]
    say: The call `indexKeys` returns the keys in one bucket, and never touches items.
  - query: byIndex
    args: [byNodeName, worker-a]
    returns: [payments/checkout@101, web/frontend@103]
    say: The call `byIndex` reads the same bucket, then fetches each object.
  - query: index
    args: [byNodeName, web/frontend]
    returns: [payments/checkout@101, web/frontend@103]
    say: The call `index` takes an object in place of a value. Which pods share a node with frontend?
    label: question
  - say: Both checkout and frontend itself. The call ran the function on frontend, and read the bucket of each value.
  - query: listIndexFuncValues
    args: [byNodeName]
    returns: [worker-a, worker-b]
    only: [go-deltafifo, go-realfifo]
    say: The call `listIndexFuncValues` names an index's buckets. The Java client has no such call.
  - query: listIndexFuncValues
    args: [byNodeName]
    fails: true
    only: [java]
    say: Go can name an index's buckets with `listIndexFuncValues`. The Java client has no such call.
  - query: getIndexers
    returns: [byNodeName, namespace]
    say: The call `getIndexers` returns the indexers map, shown here by its names.
  - query: byIndex
    args: [byNodeName, worker-z]
    returns: []
    say: A value that no pod has gives an empty answer.
  - query: byIndex
    args: [byNodename, worker-a]
    fails: true
    say: Will a misspelt index name do the same?
  - say: No. An unknown index is an error, so keep each index's name in a constant.
