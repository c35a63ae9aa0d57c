giant-lizard:
  name: Giant Lizard
  cr: 1/4
  type: beast
  size: large
  ac: 12
  hp: 19
  speed: 40 ft
  climb: 40 ft
  stats: [15, 12, 13, 2, 10, 5]
  saves: {dex: 3}
  traits: [spider_climb, mount, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}
