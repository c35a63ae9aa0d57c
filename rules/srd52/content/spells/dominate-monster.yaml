dominate-monster:
  name: Dominate Monster
  level: 8
  range: 60 ft
  concentration: yes
  if: {not: {target_immune_to: charmed}}
  save: wis
  effects:
    - inflict: charmed
      rounds: 1 hour
      upcast_rounds: 8 hours
      repeats_save: damage
      afterwards: end
    - special: dominated
    - special: leashed
  tags: [enchantment, resisted_in_a_fight]
