title: DeltaFIFO and RealFIFO
about: >-
  Java and client-go up to v0.32 queue changes by key, in a DeltaFIFO. Later client-go queues them
  as they come, in a RealFIFO. See them side by side with `informer-sim compare two-queues`.
violates:
  go-deltafifo: [snapshot]
  java: [snapshot]
steps:
  - start:
    say: The informer starts on an empty cluster.
  - pause: queue
    say: The queue is busy while the server makes three writes, to checkout, ledger and checkout again.
  - create: payments/checkout
  - create: payments/ledger
  - update: payments/checkout
    with: {status: {phase: Running}}
  - expect:
      queue:
        - [Added payments/checkout@101, Updated payments/checkout@103]
        - [Added payments/ledger@102]
    only: [go-deltafifo, java]
    say: A DeltaFIFO has one entry for each key, and deltas pile up in it. A RealFIFO would have three entries.
    label: queued
  - expect:
      queue:
        - [Added payments/checkout@101]
        - [Added payments/ledger@102]
        - [Updated payments/checkout@103]
    only: [go-realfifo]
    say: A RealFIFO has one entry for each delta, in the order of arrival. A DeltaFIFO would have two entries.
  - say: We are about to pop once. Will the cache then be in a state that the server was once in?
    label: question
  - step: queue
  - query: list
    returns: [payments/checkout@103]
    only: [go-deltafifo, java]
    say: What does the cache hold?
  - say: It has the third write but not the second, and the server was never like that. Order holds for each key, not between keys.
    only: [go-deltafifo, java]
  - query: list
    returns: [payments/checkout@101, payments/ledger@102]
    only: [go-realfifo]
    say: What does the cache hold?
  - say: The server as it was at 102. A pop takes a batch from the front, and stops before a key repeats.
    only: [go-realfifo]
  - step: queue
  - relist:
    say: A new list differs too. A DeltaFIFO takes it key by key. Since v0.36, a RealFIFO swaps the whole store in one pop.
  - expect:
      queue: [[Replaced payments/checkout@103], [Replaced payments/ledger@102]]
    only: [go-deltafifo]
    say: Each listed pod is queued as Replaced, changed or not.
  - expect:
      queue: [[ReplacedAll@103]]
    only: [go-realfifo]
    say: The whole list is one delta, ReplacedAll.
  - expect:
      queue: [[Sync payments/checkout@103], [Sync payments/ledger@102]]
    only: [java]
    say: Each listed pod is queued as Sync, changed or not.
