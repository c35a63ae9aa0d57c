format: 1
description: >-
  A ward that was meant to last one round has no duration. A cleric who stops fighting cannot be
  hurt, so a lost fight becomes a draw.
kind: stall
subject: Still prayer
scenario: still-prayer.yaml
