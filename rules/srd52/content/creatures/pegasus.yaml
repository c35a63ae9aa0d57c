pegasus:
  name: Pegasus
  cr: 2
  type: celestial
  size: large
  ac: 12
  hp: 59
  speed: 60 ft
  fly: 90 ft
  stats: [18, 15, 16, 10, 15, 13]
  saves: {dex: 4, con: 5, wis: 4, cha: 3}
  skills: {perception: 6}
  traits: [independent_mount]
  attacks:
    - {name: Hooves, to_hit: 6, damage: 1d6+4 bludgeoning + 2d4 radiant}
