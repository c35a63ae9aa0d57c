entangle:
  name: Entangle
  level: 1
  range: 90 ft
  area: square 20 ft
  height: ground
  concentration: yes
  effects:
    - save: str
      if: {not: target_is_user}
      failure: {inflict: restrained, rounds: 1 minute, tags: [escapable]}
    - {zone: yes, difficult: yes, rounds: 1 minute}
  tags: [conjuration]
