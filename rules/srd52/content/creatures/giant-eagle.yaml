giant-eagle:
  name: Giant Eagle
  cr: 1
  type: celestial
  size: large
  ac: 13
  hp: 26
  speed: 10 ft
  fly: 80 ft
  stats: [16, 17, 13, 8, 14, 10]
  skills: {perception: 6}
  resistances: [necrotic, radiant]
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d4+3 slashing + 1d6 radiant}
  multiattack: 2 x Rend
