lizard:
  name: Lizard
  cr: 0
  type: beast
  size: tiny
  ac: 10
  hp: 2
  speed: 20 ft
  climb: 20 ft
  stats: [2, 11, 10, 1, 8, 3]
  traits: [spider_climb, darkvision: 30 ft]
  attacks:
    - {name: Bite, to_hit: 2, damage: 1 piercing}
