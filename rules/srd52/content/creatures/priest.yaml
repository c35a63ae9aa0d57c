priest:
  name: Priest
  cr: 2
  type: humanoid
  ac: 13
  hp: 38
  stats: [16, 10, 12, 13, 16, 13]
  skills: {medicine: 7, perception: 5, religion: 5}
  traits: [metal_armour]
  attacks:
    - {name: Mace, to_hit: 5, damage: 1d6+3 bludgeoning + 2d4 radiant}
    - {name: Radiant Flame, to_hit: 5, damage: 2d10 radiant, range: 60 ft}
  multiattack: 2 x Mace or Radiant Flame
  spellcasting: {ability: wis}
  pools: {divine aid: 3}
  spells:
    - {from: light, variants: yes}
    - {from: spirit-guardians, variants: yes, uses: 1, group: 1}
    - {from: bless, use: bonus_action, pool: divine aid}
    - {from: dispel-magic, variants: yes, use: bonus_action, pool: divine aid}
    - {from: healing-word, pool: divine aid}
    - {from: lesser-restoration, pool: divine aid}
