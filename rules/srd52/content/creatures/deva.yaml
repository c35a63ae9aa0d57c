deva:
  name: Deva
  cr: 10
  type: celestial
  ac: 17
  hp: 229
  fly: 90 ft
  stats: [18, 18, 18, 17, 20, 20]
  saves: {wis: 9, cha: 9}
  skills: {insight: 9, perception: 9}
  resistances: [radiant]
  immunities: [charmed, exhaustion, frightened]
  traits: [hover, magic_resistance, proficiency: 4, darkvision: 120 ft]
  attacks:
    - {name: Holy Mace, to_hit: 8, damage: 1d6+4 bludgeoning + 4d8 radiant}
  multiattack: 2 x Holy Mace
  spellcasting: {ability: cha, dc: 17}
  pools: {divine aid: 2}
  spells:
    - {from: cure-wounds, use: bonus_action, pool: divine aid}
    - {from: lesser-restoration, pool: divine aid}
    - {from: remove-curse, use: bonus_action, pool: divine aid}
    - from: shapechange
      slotted: no
      concentration: no
      effects:
        become: [giant-ape, tyrannosaurus-rex, gladiator]
        keeps: [type, mind, proficiencies, spells]
        rounds: 1 hour
