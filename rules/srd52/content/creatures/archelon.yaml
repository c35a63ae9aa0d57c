archelon:
  name: Archelon
  cr: 4
  type: beast
  size: huge
  ac: 17
  hp: 90
  speed: 20 ft
  swim: 80 ft
  stats: [18, 16, 13, 4, 14, 6]
  skills: {stealth: 5}
  attacks:
    - {name: Bite, to_hit: 6, damage: 3d6+4 piercing}
  multiattack: 2 x Bite
