flying-snake:
  name: Flying Snake
  cr: 1/8
  type: monstrosity
  size: tiny
  ac: 14
  hp: 5
  swim: 30 ft
  fly: 60 ft
  stats: [4, 15, 11, 2, 12, 5]
  traits: [flyby, blindsight: 10 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1 piercing + 2d4 poison}
