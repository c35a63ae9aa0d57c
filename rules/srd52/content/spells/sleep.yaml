sleep:
  name: Sleep
  level: 1
  range: 60 ft
  area: sphere 5 ft
  target: enemies
  concentration: yes
  effects:
    - save: wis
      if: {not: {any: [target_is: elf, target_immune_to: exhaustion]}}
      failure:
        inflict: incapacitated
        until: target_ends
        ends: damage
        tags: [helped_off]
        when: turn_end
        effects:
          save: wis
          failure: {inflict: unconscious, rounds: 1 minute, ends: damage, tags: [helped_off]}
  tags: [enchantment]
