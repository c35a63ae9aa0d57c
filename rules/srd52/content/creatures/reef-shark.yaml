reef-shark:
  name: Reef Shark
  cr: 1/2
  type: beast
  ac: 12
  hp: 22
  speed: 5 ft
  swim: 30 ft
  stats: [14, 15, 13, 1, 10, 4]
  skills: {perception: 2}
  traits: [pack_tactics, water_breathing, blindsight: 30 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 2d4+2 piercing}
