vicious-mockery:
  name: Vicious Mockery
  level: 0
  range: 60 ft
  save: wis
  effects:
    - damage: (tier)d6 psychic
    - {modifiers: {attack: disadvantage}, until: target_ends, ends: attacking}
  tags: [enchantment, unseen_targets, no_somatic] # it need only hear them
