insect-plague:
  name: Insect Plague
  level: 5
  range: 300 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    - &bites {save: con, half: yes, failure: {damage: 4d10 piercing, per_level: 1d10}}
    - {zone: *bites, when: [entering, turn_end], difficult: yes, rounds: 10 minutes}
  tags: [conjuration]
