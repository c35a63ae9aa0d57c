mass-cure-wounds:
  name: Mass Cure Wounds
  level: 5
  range: 60 ft
  area: sphere 30 ft
  at_most: 6
  target: allies
  effects: {heal: 5d8 + mod, per_level: 1d8}
  tags: [abjuration]
