venomous-snake:
  name: Venomous Snake
  cr: 1/8
  type: beast
  size: tiny
  ac: 12
  hp: 5
  swim: 30 ft
  stats: [2, 15, 11, 1, 10, 3]
  traits: {blindsight: 10 ft}
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d4+2 piercing + 1d6 poison}
