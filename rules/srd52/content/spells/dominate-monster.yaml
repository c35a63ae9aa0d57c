dominate-monster:
  name: Dominate Monster
  level: 8
  range: 60 ft
  concentration: yes
  save: wis
  effects:
    - {inflict: charmed, rounds: 1 minute, repeats_save: damage}
    - {special: dominated, rounds: 1 minute, tags: [while_charmed]}
  tags: [resisted_in_a_fight]
