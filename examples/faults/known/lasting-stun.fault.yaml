format: 1
description: A stun whose duration was left out, so that it lasts the whole fight.
kind: lock
subject: Stunning word
scenario: lasting-stun.yaml
