power-word-stun:
  name: Power Word Stun
  level: 8
  range: 60 ft
  target: enemy
  effects:
    - {inflict: stunned, if: {target_hp_at_most: 150}, repeats_save: turn_end, save: con}
    - {special: no_speed, until: source_starts, if: {not: {target_hp_at_most: 150}}}
  tags: [enchantment, no_somatic]
