wall-of-thorns:
  name: Wall of Thorns
  level: 6
  range: 120 ft
  area: wall 60 ft
  height: 10 ft
  concentration: yes
  effects:
    - {save: dex, half: yes, failure: {damage: 7d8 piercing, per_level: 1d8}}
    - zone: {save: dex, half: yes, failure: {damage: 7d8 slashing, per_level: 1d8}}
      when: [moving, turn_end]
      thick: yes
      rounds: 10 minutes
    - {wall: opaque, rounds: 10 minutes}
  tags: [conjuration, ignores_cover]

wall-of-thorns-ring:
  from: wall-of-thorns
  name: Wall of Thorns (ring)
  level: 6
  area: ring 20 ft
  height: 20 ft
