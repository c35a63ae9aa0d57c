black-tentacles:
  name: Black Tentacles
  level: 4
  range: 90 ft
  area: square 20 ft
  height: ground
  concentration: yes
  effects:
    - &grasp
      save: str
      failure:
        - damage: 3d6 bludgeoning
        - {inflict: restrained, dc: 8 + proficiency + mod, rounds: 1 minute, tags: [escapable]}
    - {zone: *grasp, when: [entering, turn_end], difficult: yes, rounds: 1 minute}
  tags: [conjuration]
