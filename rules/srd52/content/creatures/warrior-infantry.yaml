warrior-infantry:
  name: Warrior Infantry
  cr: 1/8
  type: humanoid
  ac: 13
  hp: 9
  stats: [13, 11, 11, 8, 11, 8]
  traits: [pack_tactics, metal_armour]
  attacks:
    - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5 ft, range: 20/60 ft}
