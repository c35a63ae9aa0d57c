eagle:
  name: Eagle
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 4
  speed: 10 ft
  fly: 60 ft
  stats: [6, 15, 12, 2, 14, 7]
  skills: {perception: 6}
  attacks:
    - {name: Talons, to_hit: 4, damage: 1d4+2 slashing}
