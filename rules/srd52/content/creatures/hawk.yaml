hawk:
  name: Hawk
  cr: 0
  type: beast
  size: tiny
  ac: 13
  hp: 1
  speed: 10 ft
  fly: 60 ft
  stats: [5, 16, 8, 2, 14, 6]
  skills: {perception: 6}
  attacks:
    - {name: Talons, to_hit: 5, damage: 1 slashing}
