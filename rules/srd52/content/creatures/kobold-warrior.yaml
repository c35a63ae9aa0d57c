kobold-warrior:
  name: Kobold Warrior
  description: Feeble alone, accurate in a crowd. CR 1/8.
  type: dragon
  size: small
  ac: 14
  hp: 7
  stats: [7, 15, 9, 8, 7, 8]
  traits: [pack_tactics]
  attacks:
    - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5 ft, range: 20/60 ft}
  not_simulated:
    - {name: Sunlight Sensitivity}
