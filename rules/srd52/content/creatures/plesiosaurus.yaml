plesiosaurus:
  name: Plesiosaurus
  cr: 2
  type: beast
  size: large
  ac: 13
  hp: 68
  speed: 20 ft
  swim: 40 ft
  stats: [18, 15, 16, 2, 12, 5]
  skills: {perception: 3, stealth: 4}
  attacks:
    - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 10 ft}
