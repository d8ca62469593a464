title: Updates move keys, deletes remove them
about: The store keeps every index in step with items. A bucket lasts only while it has a key.
informers:
  pods:
    indexes:
      byPhase: .status.phase
steps:
  - create: payments/checkout
    with: {status: {phase: Pending}}
    say: Two pods are Pending, and the informer indexes pods by phase.
  - create: web/frontend
    with: {status: {phase: Pending}}
  - start
  - update: payments/checkout
    with: {status: {phase: Running}}
    say: >-
      checkout starts running. The store runs the function on the old object to see which bucket
      the key must leave, and on the new one to see which it must join.
    label: moved
  - expect:
      indices:
        byPhase: {Pending: [web/frontend], Running: [payments/checkout]}
    say: Running did not have a bucket, so one was made.
  - say: Now frontend, the last Pending pod, will be deleted. What will become of the Pending bucket?
    label: question
  - delete: web/frontend
  - query: indexKeys
    args: [byPhase, Pending]
    returns: []
    say: Is it an error to ask for Pending pods now?
  - say: No, the answer is just empty. The key left items and every index, and both buckets that it emptied are gone.
  - expect:
      items: {payments/checkout: 103}
      indices:
        byPhase: {Running: [payments/checkout]}
        namespace: {payments: [payments/checkout]}
    say: If empty buckets stayed, an index on pod IPs or job names would grow for as long as the process ran.
