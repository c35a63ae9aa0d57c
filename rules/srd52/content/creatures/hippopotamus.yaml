hippopotamus:
  name: Hippopotamus
  cr: 4
  type: beast
  size: large
  ac: 14
  hp: 82
  swim: 30 ft
  stats: [21, 7, 15, 2, 12, 4]
  saves: {str: 7}
  skills: {perception: 3}
  attacks:
    - {name: Bite, to_hit: 7, damage: 2d10+5 piercing}
  multiattack: 2 x Bite
