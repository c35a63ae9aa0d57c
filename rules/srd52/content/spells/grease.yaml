grease:
  name: Grease
  level: 1
  range: 60 ft
  area: cube 10 ft
  height: ground
  effects:
    - &slip {save: dex, failure: {inflict: prone}}
    - {zone: *slip, when: [entering, turn_end], difficult: yes, rounds: 1 minute}
  tags: [conjuration]
