eldritch-blast:
  name: Eldritch Blast
  level: 0
  range: 120 ft
  count: tier
  distinct: no
  effects: {attack: {damage: 1d10 force}}
  tags: [evocation]
