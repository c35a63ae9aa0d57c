format: 1
description: >-
  A stun that should work once on each enemy. The mark is put on the striker instead of the
  victim, who can be stunned again every round.
kind: lock
subject: ringing_blow
scenario: ringing-blow.yaml
plugins: [ringing_blow.py]
