charm-person:
  name: Charm Person
  level: 1
  range: 30 ft
  count_per_level: 1
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure: {inflict: charmed, rounds: 1 hour, ends: harmed_by_source_side}
  tags: [enchantment, resisted_in_a_fight]
