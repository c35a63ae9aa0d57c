awakened-shrub:
  name: Awakened Shrub
  cr: 0
  type: plant
  size: small
  ac: 9
  hp: 10
  speed: 20 ft
  stats: [3, 8, 11, 10, 10, 6]
  resistances: [piercing]
  vulnerabilities: [fire]
  attacks:
    - {name: Rake, to_hit: 1, damage: 1 slashing}
