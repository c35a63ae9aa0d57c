awakened-tree:
  name: Awakened Tree
  cr: 2
  type: plant
  size: huge
  ac: 13
  hp: 59
  speed: 20 ft
  stats: [19, 6, 15, 10, 10, 7]
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  attacks:
    - {name: Slam, to_hit: 6, damage: 2d8+4 bludgeoning, reach: 10 ft}
