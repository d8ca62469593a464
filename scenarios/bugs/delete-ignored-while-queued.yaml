title: A delete is dropped while its add is still queued
about: >-
  Fixed in June 2016, before client-go's first release (v1.4.0), by
  https://github.com/kubernetes/kubernetes/pull/27435.
bugs: [delete-ignored-while-queued]
violates:
  go-deltafifo: [cache-converges]
steps:
  - start
  - pause: queue
  - create: payments/checkout
    say: A short-lived pod is queued, and not yet stored.
  - delete: payments/checkout
  - expect:
      queue: [[Added payments/checkout@101]]
    only: [go-deltafifo]
    say: The queue looked for the key in the store, did not find it, and dropped the delete as a repeat.
  - resume: queue
  - expect:
      items: {payments/checkout: 101}
      server: {}
    only: [go-deltafifo]
    say: So the deleted pod is stored, and stays.
  - say: The fix drops a delete only if its key is neither stored nor queued.
