charm-person:
  name: Charm Person
  level: 1
  range: 30 ft
  count_per_level: 1
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure: {inflict: charmed, rounds: 1 hour, ends: damage}
  tags: [resisted_in_a_fight]
  not_simulated: ending only on damage from the caster's side
