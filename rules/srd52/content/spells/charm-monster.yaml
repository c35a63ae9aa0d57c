charm-monster:
  name: Charm Monster
  level: 4
  range: 30 ft
  count_per_level: 1
  save: wis
  effects: {inflict: charmed, rounds: 1 hour, ends: damage}
  tags: [resisted_in_a_fight]
  not_simulated: ending only on damage from the caster's side
