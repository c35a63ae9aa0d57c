dryad:
  name: Dryad
  cr: 1
  type: fey
  ac: 16
  hp: 22
  stats: [10, 12, 11, 14, 15, 18]
  skills: {perception: 4, stealth: 5}
  traits: [magic_resistance, darkvision: 60 ft]
  attacks:
    - {name: Vine Lash, to_hit: 6, damage: 1d8+4 slashing, reach: 10 ft}
    - {name: Thorn Burst, to_hit: 6, damage: 1d6+4 piercing, range: 60 ft}
  multiattack: [Vine Lash or Thorn Burst, Charm Monster]
  spellcasting: {ability: cha, dc: 14}
  spells:
    - {from: animal-friendship, slotted: no}
    - {from: charm-monster, slotted: no}
    - {from: entangle, uses: 1}
    - {from: pass-without-trace, uses: 1}
  powers:
    - {name: Tree Stride, use: bonus_action, effects: {special: tree_stride, distance: 60 ft}}
