blade-barrier:
  name: Blade Barrier
  level: 6
  range: 90 ft
  area: wall 100 ft
  height: 20 ft
  concentration: yes
  effects:
    - &blades {save: dex, half: yes, failure: {damage: 6d10 force}}
    - {zone: *blades, when: [entering, turn_end], difficult: yes, rounds: 10 minutes}
    - {wall: high_cover, rounds: 10 minutes}
  tags: [evocation, ignores_cover]

blade-barrier-ring:
  from: blade-barrier
  name: Blade Barrier (ring)
  level: 6
  area: ring 30 ft
