mule:
  name: Mule
  cr: 1/8
  type: beast
  ac: 10
  hp: 11
  speed: 40 ft
  stats: [14, 10, 13, 2, 10, 5]
  saves: {str: 4}
  traits: [mount]
  attacks:
    - {name: Hooves, to_hit: 4, damage: 1d4+2 bludgeoning}
