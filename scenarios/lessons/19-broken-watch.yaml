title: Resume, relist, bookmark
about: >-
  Watches break all the time. The reflector resumes from the last version that it saw, as long as
  the server still remembers what came after it.
steps:
  - create: payments/checkout
    say: One pod, at version 101.
  - start
  - disconnect:
    say: The watch breaks, and the pod changes meanwhile.
  - update: payments/checkout
    with: {status: {phase: Running}}
  - query: lister.get
    args: [payments, checkout]
    returns: [payments/checkout@101]
    say: The server cannot be reached. Does a read fail?
  - say: No. The cache answers with what it has, and gives no sign that it is out of date.
  - reconnect:
    say: The reflector watches again from 101, and the server replays what it missed.
  - expect:
      items: {payments/checkout: 102}
      requests: {list: 1, watch: 2}
    say: That needed no list.
  - create: payments/settings
    kind: ConfigMap
    say: All kinds share one version counter. The server moves on to 103, while our watch stays at 102.
  - compact:
    say: The server keeps only recent history. It now forgets all before 103.
  - disconnect:
    say: The watch breaks again. No pod has changed. Can it resume?
    label: question
  - reconnect
  - expect:
      requests: {list: 2}
    say: No. The server cannot tell what happened after 102, so it answers 410 Gone, and every pod is listed again.
  - delete: payments/settings
    kind: ConfigMap
    say: The same once more, with a bookmark.
  - bookmark:
    say: A bookmark is an event with only a version in it. It tells a quiet watch that it is up to date at 104.
  - compact:
    say: Again the server forgets, and again the watch breaks.
  - disconnect
  - reconnect
  - expect:
      requests: {list: 2}
    only: [go-deltafifo, go-realfifo]
    say: The watch resumed from 104, with no list. The Java client asks for no bookmarks, and would list again.
  - expect:
      requests: {list: 3}
    only: [java]
    say: The Java client asks for no bookmarks, so it lists a third time. Go would have resumed from 104.
