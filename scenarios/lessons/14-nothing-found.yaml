title: Nothing found has two meanings
about: A Lister answers from the cache. It cannot tell a pod that is gone from one that is on its way.
steps:
  - create: payments/ledger
    say: First, the plain case. A pod is created, cached and deleted.
  - start
  - delete: payments/ledger
  - query: lister.get
    args: [payments, ledger]
    returns: []
    say: ledger was deleted, and the Lister finds nothing. Go reports NotFound, and Java returns null.
  - pause: watch
    say: Now the watch lags a little, as every watch does.
  - create: payments/checkout
    say: Our controller creates checkout, and the server says that it worked.
  - query: lister.get
    args: [payments, checkout]
    returns: []
    say: The controller looks for the pod that it has just made. What does it find?
    label: question
  - say: Nothing, exactly as for the deleted pod. So it decides that the pod is missing.
  - create: payments/checkout
    fails: true
    say: It creates the pod again, and is refused. With a generated name, it would now have two pods.
  - resume: watch
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@103]
    say: The cache catches up. Before you act on an absence in a way that you cannot undo, ask the server.
