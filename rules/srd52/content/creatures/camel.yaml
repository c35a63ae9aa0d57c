camel:
  name: Camel
  cr: 1/8
  type: beast
  size: large
  ac: 10
  hp: 17
  speed: 50 ft
  stats: [15, 8, 17, 2, 11, 5]
  saves: {con: 5}
  traits: [mount, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d4+2 bludgeoning}
