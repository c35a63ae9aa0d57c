giant-wasp:
  name: Giant Wasp
  cr: 1/2
  type: beast
  ac: 13
  hp: 22
  speed: 10 ft
  fly: 50 ft
  stats: [10, 14, 10, 1, 10, 3]
  traits: [flyby]
  attacks:
    - {name: Sting, to_hit: 4, damage: 1d6+2 piercing + 2d4 poison}
