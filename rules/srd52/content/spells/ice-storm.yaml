ice-storm:
  name: Ice Storm
  level: 4
  range: 300 ft
  area: cylinder 20 ft
  height: 40 ft
  save: dex
  half: yes
  effects:
    - {damage: 2d10 bludgeoning + 4d6 cold, per_level: 1d10}
    - {zone: yes, difficult: yes, until: source_ends}
  tags: [evocation]
