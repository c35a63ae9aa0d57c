scorching-ray:
  name: Scorching Ray
  level: 2
  range: 120 ft
  count: 3
  count_per_level: 1
  distinct: no
  effects: {attack: {damage: 2d6 fire}}
  tags: [evocation]
