flesh-to-stone:
  name: Flesh to Stone
  level: 6
  range: 60 ft
  target: enemy
  concentration: yes
  effects:
    - {special: no_speed, until: source_starts, if: {target_is: construct}}
    - save: con
      if: {not: {target_is: construct}}
      success: {special: no_speed, until: source_starts}
      failure:
        inflict: restrained
        rounds: 1 minute
        when: turn_end
        effects:
          save: con
          if: {not: {target_has: petrified}}
          success: {tally: 3, effects: end}
          failure: {tally: 3, effects: {inflict: petrified}}
        ran_out: {all_of: [end, inflict: petrified], if: {target_has: petrified}}
  tags: [transmutation]
