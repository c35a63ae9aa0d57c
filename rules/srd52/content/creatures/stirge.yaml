stirge:
  name: Stirge
  cr: 1/8
  type: monstrosity
  size: tiny
  ac: 13
  hp: 5
  speed: 10 ft
  fly: 40 ft
  stats: [4, 16, 11, 2, 8, 6]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Proboscis, to_hit: 5, damage: 1d6+3 piercing}
  not_simulated: [Proboscis]
