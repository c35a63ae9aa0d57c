cure-wounds:
  name: Cure Wounds
  level: 1
  range: touch
  effects: {heal: 2d8 + mod, per_level: 2d8}
  tags: [abjuration]
