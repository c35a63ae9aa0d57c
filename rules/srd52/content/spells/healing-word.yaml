healing-word:
  name: Healing Word
  level: 1
  use: bonus_action
  range: 60 ft
  effects: {heal: 2d4 + mod, per_level: 2d4}
  tags: [abjuration, no_somatic]
