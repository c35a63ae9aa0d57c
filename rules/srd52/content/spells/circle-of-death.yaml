circle-of-death:
  name: Circle of Death
  level: 6
  range: 150 ft
  area: sphere 60 ft
  save: con
  half: yes
  effects: {damage: 8d8 necrotic, per_level: 2d8}
  tags: [necromancy]
