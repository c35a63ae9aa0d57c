modify-memory:
  name: Modify Memory
  level: 5
  range: 30 ft
  concentration: yes
  if: {not: {target_immune_to: charmed}}
  save: wis
  effects:
    - {inflict: charmed, rounds: 1 minute, ends: damage, afterwards: end}
    - {inflict: incapacitated, ends: damage}
    - {special: entranced, afterwards: end}
  tags: [enchantment, resisted_in_a_fight]
