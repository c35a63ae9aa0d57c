format: 1
description: >-
  An attack that gives back its Action and its card. Its cost was meant to ration it, but its
  user's Agility brings that down to 1, which any card pays.
kind: loop
subject: Flowing cut
scenario: flowing-cut.yaml
