hunter-shark:
  name: Hunter Shark
  cr: 2
  type: beast
  size: large
  ac: 12
  hp: 45
  speed: 5 ft
  swim: 40 ft
  stats: [18, 14, 15, 1, 10, 4]
  skills: {perception: 2}
  traits: [water_breathing, blindsight: 60 ft]
  attacks:
    - {name: Bite, to_hit: 6, damage: 3d6+4 piercing, tags: [advantage_if_hurt]}
