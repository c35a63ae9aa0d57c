warding-bond:
  name: Warding Bond
  level: 2
  range: touch
  effects:
    - special: warding_bond
      distance: 60 ft
      modifiers: {ac: 1, save: 1, resistance: all}
      rounds: 1 hour
  tags: [abjuration, beforehand]
