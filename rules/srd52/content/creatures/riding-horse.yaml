riding-horse:
  name: Riding Horse
  cr: 1/4
  type: beast
  size: large
  ac: 11
  hp: 13
  speed: 60 ft
  stats: [16, 13, 12, 2, 11, 7]
  traits: [mount]
  attacks:
    - {name: Hooves, to_hit: 5, damage: 1d8+3 bludgeoning}
