animal-friendship:
  name: Animal Friendship
  level: 1
  range: 30 ft
  count_per_level: 1
  if: {target_is: beast}
  save: wis
  effects: {inflict: charmed, rounds: 24 hours, ends: harmed_by_source_side}
  tags: [enchantment]
