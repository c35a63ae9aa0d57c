dominate-beast:
  name: Dominate Beast
  level: 4
  range: 60 ft
  concentration: yes
  if: {target_is: beast, not: {target_immune_to: charmed}}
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
