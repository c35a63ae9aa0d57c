magic-missile:
  name: Magic Missile
  level: 1
  range: 120 ft
  count: 3
  count_per_level: 1
  distinct: no
  effects: {damage: 1d4+1 force}
  tags: [evocation, darts]
