barkskin:
  name: Barkskin
  level: 2
  use: bonus_action
  range: touch
  effects: {special: barkskin, rounds: 1 hour}
  tags: [transmutation, beforehand]
