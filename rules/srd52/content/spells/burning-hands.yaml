burning-hands:
  name: Burning Hands
  level: 1
  area: cone 15 ft
  save: dex
  half: yes
  effects: {damage: 3d6 fire, per_level: 1d6}
  tags: [evocation]
