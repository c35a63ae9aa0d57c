divine-smite:
  name: Divine Smite
  level: 1
  use: bonus_action
  when: hitting
  range: 600 ft # whatever the weapon reaches
  if: [user_playing, any: [melee_weapon, unarmed_strike]]
  effects:
    - {damage: 2d8 radiant, per_level: 1d8}
    - {damage: 1d8 radiant, if: {target_is: [fiend, undead]}}
  tags: [evocation, divine_smite, no_somatic]
