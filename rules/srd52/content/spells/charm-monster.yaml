charm-monster:
  name: Charm Monster
  level: 4
  range: 30 ft
  count_per_level: 1
  save: wis
  effects: {inflict: charmed, rounds: 1 hour, ends: harmed_by_source_side}
  tags: [enchantment, resisted_in_a_fight]
