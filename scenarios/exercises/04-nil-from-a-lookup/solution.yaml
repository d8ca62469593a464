title: Make a lookup return nil (solution)
informers:
  pods:
    indexes:
      byTier: .metadata.labels.tier
violates: [read-only, index-complete, index-sound]
steps:
  - create: payments/checkout
    with: {metadata: {labels: {tier: silver}}}
  - start
  - mutate: payments/checkout
    with: {metadata: {labels: {tier: gold}}}
    say: The cached pod now gives gold, while its key is still under silver.
  - delete: payments/checkout
    say: The delete looks under gold, so the key under silver outlives its object.
