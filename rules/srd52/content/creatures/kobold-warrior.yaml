kobold-warrior:
  name: Kobold Warrior
  description: Feeble alone, accurate in a crowd. CR 1/8.
  cr: 1/8
  type: dragon
  size: small
  ac: 14
  hp: 7
  stats: [7, 15, 9, 8, 7, 8]
  traits: [pack_tactics, sunlight_sensitivity, darkvision: 60 ft]
  attacks:
    - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5 ft, range: 20/60 ft}
