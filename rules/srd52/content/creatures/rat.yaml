rat:
  name: Rat
  cr: 0
  type: beast
  size: tiny
  ac: 10
  hp: 1
  speed: 20 ft
  climb: 20 ft
  stats: [2, 11, 9, 2, 10, 4]
  skills: {perception: 2}
  traits: [agile, darkvision: 30 ft]
  attacks:
    - {name: Bite, to_hit: 2, damage: 1 piercing}
