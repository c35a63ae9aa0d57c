shining-smite:
  name: Shining Smite
  level: 2
  use: bonus_action
  when: hitting
  range: 600 ft # whatever the weapon reaches
  if: [user_playing, any: [melee_weapon, unarmed_strike]]
  concentration: yes
  effects:
    - {damage: 2d6 radiant, per_level: 1d6}
    - modifiers: [attacked: advantage, illumination: 5 ft, outlined: yes]
      rounds: 1 minute
  tags: [transmutation, no_somatic]
