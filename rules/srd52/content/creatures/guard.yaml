guard:
  name: Guard
  cr: 1/8
  type: humanoid
  ac: 16
  hp: 11
  stats: [13, 12, 12, 10, 11, 10]
  skills: {perception: 2}
  traits: [metal_armour]
  attacks:
    - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5 ft, range: 20/60 ft}
