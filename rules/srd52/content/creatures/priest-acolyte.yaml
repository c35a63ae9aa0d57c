priest-acolyte:
  name: Priest Acolyte
  cr: 1/4
  type: humanoid
  ac: 13
  hp: 11
  stats: [14, 10, 12, 10, 14, 11]
  skills: {medicine: 4, religion: 2}
  traits: [metal_armour]
  attacks:
    - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning + 1d4 radiant}
    - {name: Radiant Flame, to_hit: 4, damage: 2d6 radiant, range: 60 ft}
  spellcasting: {ability: wis}
  pools: {divine aid: 1}
  spells:
    - {from: light, variants: yes}
    - {from: bless, use: bonus_action, pool: divine aid}
    - {from: healing-word, pool: divine aid}
    - {from: sanctuary, pool: divine aid}
