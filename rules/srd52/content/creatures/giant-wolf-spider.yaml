giant-wolf-spider:
  name: Giant Wolf Spider
  cr: 1/4
  type: beast
  ac: 13
  hp: 11
  speed: 40 ft
  climb: 40 ft
  stats: [12, 16, 13, 3, 12, 4]
  skills: {perception: 3, stealth: 7}
  traits: [spider_climb, blindsight: 10 ft, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d4+3 piercing + 2d4 poison}
