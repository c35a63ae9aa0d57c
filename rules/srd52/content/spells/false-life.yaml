false-life:
  name: False Life
  level: 1
  effects: {temporary_hp: 2d4+4, per_level: 5}
  tags: [necromancy]
