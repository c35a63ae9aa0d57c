pony:
  name: Pony
  cr: 1/8
  type: beast
  ac: 10
  hp: 11
  speed: 40 ft
  stats: [15, 10, 13, 2, 11, 7]
  saves: {str: 4}
  traits: [mount]
  attacks:
    - {name: Hooves, to_hit: 4, damage: 1d4+2 bludgeoning}
