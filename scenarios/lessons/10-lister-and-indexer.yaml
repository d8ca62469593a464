title: The Lister and the Indexer read one cache
about: >-
  Most controller code reads through a Lister. It holds no data. Each of its calls is an Indexer
  call, and only one of them uses an index.
steps:
  - create: payments/checkout
    say: Three pods, in two namespaces. The only index is namespace, which informer factories add for you.
  - create: payments/ledger
  - create: web/frontend
  - start
  - query: lister.list
    args: [payments]
    returns: [payments/checkout, payments/ledger]
    say: To list one namespace, the Lister reads that bucket of the namespace index.
    label: list
  - query: byIndex
    args: [namespace, payments]
    returns: [payments/checkout, payments/ledger]
    say: The Indexer gives the same objects, by the same path.
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout]
    say: The Lister's `get` takes a namespace too. Does it go through the namespace index?
    label: question
  - say: >-
      No. It joins the two words into the key payments/checkout and goes straight to items. The
      primary key contains a namespace, but it is not the namespace index.
  - query: lister.list
    args: [""]
    returns: [payments/checkout, payments/ledger, web/frontend]
    say: Listing every namespace uses no index either. It reads all of items.
