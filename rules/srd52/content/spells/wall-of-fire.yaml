wall-of-fire:
  name: Wall of Fire
  level: 4
  range: 120 ft
  area: wall 60 ft
  height: 20 ft
  concentration: yes
  effects:
    - {save: dex, half: yes, failure: &flames {damage: 5d8 fire, per_level: 1d8}}
    - {zone: *flames, when: turn_end, beside: 10 ft, rounds: 1 minute}
    - {zone: *flames, when: entering, rounds: 1 minute}
    - {wall: opaque, rounds: 1 minute}
  tags: [evocation, ignores_cover]

wall-of-fire-ring:
  from: wall-of-fire
  name: Wall of Fire (ring)
  level: 4
  area: ring 20 ft
