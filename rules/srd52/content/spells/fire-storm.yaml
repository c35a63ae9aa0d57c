fire-storm:
  name: Fire Storm
  level: 7
  range: 150 ft
  area: wall 20 ft # a pair of cubes
  height: 10 ft
  count: 5
  merged: yes
  save: dex
  half: yes
  effects: {damage: 7d10 fire}
  tags: [evocation, ignores_cover, width: 10 ft]
