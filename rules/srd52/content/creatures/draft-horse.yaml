draft-horse:
  name: Draft Horse
  cr: 1/4
  type: beast
  size: large
  ac: 10
  hp: 15
  speed: 40 ft
  stats: [18, 10, 15, 2, 11, 7]
  traits: [mount]
  attacks:
    - {name: Hooves, to_hit: 6, damage: 1d4+4 bludgeoning}
