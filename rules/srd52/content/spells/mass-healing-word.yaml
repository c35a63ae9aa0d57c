mass-healing-word:
  name: Mass Healing Word
  level: 3
  use: bonus_action
  range: 60 ft
  count: 6
  effects: {heal: 2d4 + mod, per_level: 1d4}
  tags: [abjuration, no_somatic]
