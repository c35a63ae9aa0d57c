thunderwave:
  name: Thunderwave
  level: 1
  range: 10 ft # to the middle of a cube that touches its caster
  area: cube 15 ft
  save: con
  half: yes
  effects: [{damage: 2d8 thunder, per_level: 1d8}, push: 10 ft]
  tags: [evocation]
