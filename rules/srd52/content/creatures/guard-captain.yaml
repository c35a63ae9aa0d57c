guard-captain:
  name: Guard Captain
  cr: 4
  type: humanoid
  ac: 18
  hp: 75
  initiative: 4
  stats: [18, 14, 16, 12, 14, 13]
  skills: {athletics: 6, perception: 4}
  traits: [metal_armour]
  attacks:
    - {name: Javelin, to_hit: 6, damage: 3d6+4 piercing, reach: 5 ft, range: 30/120 ft}
    - {name: Longsword, to_hit: 6, damage: 2d10+4 slashing}
  multiattack: 2 x Javelin or Longsword
