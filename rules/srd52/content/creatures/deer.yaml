deer:
  name: Deer
  cr: 0
  type: beast
  ac: 13
  hp: 4
  speed: 50 ft
  stats: [11, 16, 11, 2, 14, 5]
  skills: {perception: 4}
  traits: [agile, darkvision: 60 ft]
  attacks:
    - {name: Ram, to_hit: 2, damage: 1d4 bludgeoning}
