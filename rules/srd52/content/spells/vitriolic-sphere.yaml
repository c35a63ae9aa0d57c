vitriolic-sphere:
  name: Vitriolic Sphere
  level: 4
  range: 150 ft
  area: sphere 20 ft
  save: dex
  half: yes
  effects:
    - {damage: 10d4 acid, per_level: 2d4}
    - {modifiers: [], until: target_ends, when: turn_end, effects: {damage: 5d4 acid}}
  tags: [evocation]
