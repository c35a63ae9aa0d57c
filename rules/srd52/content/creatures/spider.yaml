spider:
  name: Spider
  cr: 0
  type: beast
  size: tiny
  ac: 12
  hp: 1
  speed: 20 ft
  climb: 20 ft
  stats: [2, 14, 8, 1, 10, 2]
  skills: {stealth: 4}
  traits: [spider_climb, web_walker, darkvision: 30 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1 piercing + 1d4 poison}
