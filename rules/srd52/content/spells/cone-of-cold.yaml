cone-of-cold:
  name: Cone of Cold
  level: 5
  area: cone 60 ft
  save: con
  half: yes
  effects: {damage: 8d8 cold, per_level: 1d8}
  tags: [evocation]
