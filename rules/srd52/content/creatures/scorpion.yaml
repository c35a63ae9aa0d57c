scorpion:
  name: Scorpion
  cr: 0
  type: beast
  size: tiny
  ac: 11
  hp: 1
  speed: 10 ft
  stats: [2, 11, 8, 1, 8, 2]
  traits: {blindsight: 10 ft}
  attacks:
    - {name: Sting, to_hit: 2, damage: 1 piercing + 1d6 poison}
