poison-spray:
  name: Poison Spray
  level: 0
  range: 30 ft
  effects: {attack: {damage: (tier)d12 poison}}
  tags: [necromancy]
