shatter:
  name: Shatter
  level: 2
  range: 60 ft
  area: sphere 10 ft
  save: con
  half: yes
  effects: {damage: 3d8 thunder, per_level: 1d8}
  tags: [evocation, shatters]
