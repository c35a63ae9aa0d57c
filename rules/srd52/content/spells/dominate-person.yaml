dominate-person:
  name: Dominate Person
  level: 5
  range: 60 ft
  concentration: yes
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure:
        - {inflict: charmed, rounds: 1 minute, repeats_save: damage}
        - {special: dominated, rounds: 1 minute, tags: [while_charmed]}
  tags: [resisted_in_a_fight]
