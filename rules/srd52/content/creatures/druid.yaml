druid:
  name: Druid
  cr: 2
  type: humanoid
  ac: 13
  hp: 44
  stats: [10, 12, 13, 12, 16, 11]
  skills: {medicine: 5, nature: 3, perception: 5}
  traits: [armoured]
  attacks:
    - {name: Vine Staff, to_hit: 5, damage: 1d8+3 bludgeoning + 1d4 poison}
    - {name: Verdant Wisp, to_hit: 5, damage: 3d6 radiant, range: 90 ft}
  multiattack: 2 x Vine Staff or Verdant Wisp
  spellcasting: {ability: wis, dc: 13}
  spells:
    - {from: entangle, uses: 2}
    - {from: thunderwave, uses: 2}
    - {from: longstrider, uses: 1}
    - {from: moonbeam, uses: 1}
