format: 1
description: >-
  A spell that grows with its caster's level twice, in the number of darts and in the dice of
  each. One casting deals 25d6 where 5d6 was meant.
kind: burst
subject: Ember darts
scenario: ember-darts.yaml
