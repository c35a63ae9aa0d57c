eyebite:
  name: Eyebite
  level: 6
  range: 60 ft
  target: enemy
  concentration: yes
  effects:
    - &glare
      save: wis
      success: {modifiers: []} # remembered, so that it is not aimed at again
      failure:
        one_of:
          - {name: Asleep, inflict: unconscious, ends: damage, tags: [helped_off]}
          - name: Panicked
            if: {not: {target_immune_to: frightened}}
            all_of:
              - {inflict: frightened, afterwards: end}
              - special: fleeing
                when: turn_end
                effects: {end: yes, if: {not: {any: [within: 55 ft, target_sees_user]}}}
          - {name: Sickened, inflict: poisoned}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      afterwards: {end: all}
      powers:
        - name: Eyebite (again)
          range: 60 ft
          target: enemy
          if: {not: {target_under: Eyebite}}
          effects: *glare
  tags: [necromancy]
