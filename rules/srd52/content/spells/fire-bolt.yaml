fire-bolt:
  name: Fire Bolt
  level: 0
  range: 120 ft
  effects: {attack: {damage: (tier)d10 fire}}
  tags: [evocation]
