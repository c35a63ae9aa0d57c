sanctuary:
  name: Sanctuary
  level: 1
  use: bonus_action
  range: 30 ft
  effects: {special: sanctuary, save: wis, rounds: 1 minute, ends: [attacking, casting, harming]}
  tags: [abjuration]
