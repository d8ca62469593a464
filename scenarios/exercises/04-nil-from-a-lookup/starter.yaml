title: Make a lookup return nil
about: >-
  Add steps so that the store ends up empty, and yet byIndex on byTier and silver returns one nil
  object.


  Hint: A delete asks the cached object which buckets to leave. The verb mutate edits that object
  behind the store's back. See the lesson read-only.
informers:
  pods:
    indexes:
      byTier: .metadata.labels.tier
violates: [read-only, index-complete, index-sound]
steps:
  - create: payments/checkout
    with: {metadata: {labels: {tier: silver}}}
  - start
  # Your steps go here.
  - delete: payments/checkout
