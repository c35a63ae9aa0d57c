searing-smite:
  name: Searing Smite
  level: 1
  use: bonus_action
  when: hitting
  range: 600 ft # whatever the weapon reaches
  if: [user_playing, any: [melee_weapon, unarmed_strike]]
  effects:
    - {damage: 1d6 fire, per_level: 1d6}
    - after_hit:
        modifiers: []
        rounds: 1 minute
        effects: {damage: 1d6 fire, per_level: 1d6}
        save: con
        repeats_save: turn_start
  tags: [evocation, no_somatic]
