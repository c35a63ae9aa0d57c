dominate-person:
  name: Dominate Person
  level: 5
  range: 60 ft
  concentration: yes
  if: {target_is: humanoid, not: {target_immune_to: charmed}}
  save: wis
  effects:
    - inflict: charmed
      rounds: 1 minute
      upcast_rounds: 10 minutes
      repeats_save: damage
      afterwards: end
    - special: dominated
    - special: leashed
  tags: [enchantment, resisted_in_a_fight]
