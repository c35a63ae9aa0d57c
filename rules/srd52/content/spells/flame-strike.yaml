flame-strike:
  name: Flame Strike
  level: 5
  range: 60 ft
  area: cylinder 10 ft
  height: 40 ft
  save: dex
  half: yes
  effects: {damage: 5d6 fire + 5d6 radiant, per_level: [1d6, 1d6]}
  tags: [evocation]
