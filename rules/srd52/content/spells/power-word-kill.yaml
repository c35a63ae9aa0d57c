power-word-kill:
  name: Power Word Kill
  level: 9
  range: 60 ft
  effects:
    - {special: slay, if: {target_hp_at_most: 100}}
    - {damage: 12d12 psychic, if: {not: {target_hp_at_most: 100}}}
  tags: [enchantment, no_somatic]
