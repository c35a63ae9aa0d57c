prismatic-spray:
  name: Prismatic Spray
  level: 7
  area: cone 60 ft
  save: dex
  half: yes
  effects:
    doubles: yes
    at_random:
      - damage: 12d6 fire
      - damage: 12d6 acid
      - damage: 12d6 lightning
      - damage: 12d6 poison
      - damage: 12d6 cold
      - inflict: restrained
        when: turn_end
        effects:
          save: con
          failure: {tally: 3, effects: [cure: restrained, inflict: petrified]}
          success: {tally: 3, effects: {cure: restrained}}
      - {inflict: blinded, until: source_starts, afterwards: {save: wis, failure: depart}}
  tags: [evocation]
