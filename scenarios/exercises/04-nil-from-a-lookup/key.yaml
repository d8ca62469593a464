title: Make a lookup return nil (key)
informers:
  pods:
    indexes:
      byTier: .metadata.labels.tier
violates: [read-only, index-complete, index-sound]
steps:
  - expect: {items: {}}
  - query: byIndex
    args: [byTier, silver]
    returns: [null]
