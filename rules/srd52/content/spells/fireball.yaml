fireball:
  name: Fireball
  level: 3
  range: 150 ft
  area: sphere 20 ft
  save: dex
  half: yes
  effects: {damage: 8d6 fire, per_level: 1d6}
  tags: [evocation]
