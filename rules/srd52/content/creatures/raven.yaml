raven:
  name: Raven
  cr: 0
  type: beast
  size: tiny
  ac: 12
  hp: 2
  speed: 10 ft
  fly: 50 ft
  stats: [2, 14, 10, 5, 13, 6]
  skills: {perception: 3}
  attacks:
    - {name: Beak, to_hit: 4, damage: 1 piercing}
