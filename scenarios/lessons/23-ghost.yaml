title: A deleted object stays cached
about: >-
  A relist must look for missing keys in the queue as well as in the store. client-go has done so
  since v0.27 (kubernetes/kubernetes#115658). The Java client does not.
client: java
violates:
  java: [cache-converges]
steps:
  - start:
    say: The informer starts on an empty cluster.
  - pause: queue
    say: The informer is busy, so a new pod waits in the queue. It is not in the store yet.
  - create: payments/checkout
  - disconnect:
    say: The watch goes down, the pod is deleted, and the server forgets the event.
  - delete: payments/checkout
  - compact
  - reconnect:
    say: The informer lists, and the list is empty. When the queue moves again, will the cache end up empty?
    label: question
  - resume: queue
  - query: list
    returns: [payments/checkout@101]
    only: [java]
    say: The server has no pods, and the informer has caught up. What is in the cache?
  - say: >-
      A ghost. Java compared the list with the store alone, found nothing missing, and then stored
      the queued pod. Go would have removed it.
    only: [java]
  - query: list
    returns: []
    only: [go-deltafifo, go-realfifo]
    say: The server has no pods, and the informer has caught up. What is in the cache?
  - say: Nothing. Go stores the queued pod, then removes it with a tombstone. Java would have kept it.
    only: [go-deltafifo, go-realfifo]
  - relist:
    say: In Java, a ghost stays until the next relist, or until its name is used again.
  - expect:
      items: {}
      calls:
        log: [add payments/checkout@101, delete payments/checkout@101 tombstone]
    say: By now, every client has told the handler of the delete.
