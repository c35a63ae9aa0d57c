giant-venomous-snake:
  name: Giant Venomous Snake
  cr: 1/4
  type: beast
  ac: 14
  hp: 11
  speed: 40 ft
  swim: 40 ft
  stats: [10, 18, 13, 2, 10, 3]
  skills: {perception: 2}
  traits: {blindsight: 10 ft}
  attacks:
    - {name: Bite, to_hit: 6, damage: 1d4+4 piercing + 1d8 poison, reach: 10 ft}
