giant-shark:
  name: Giant Shark
  cr: 5
  type: beast
  size: huge
  ac: 13
  hp: 92
  speed: 5 ft
  swim: 60 ft
  initiative: 3
  stats: [23, 11, 21, 1, 10, 5]
  skills: {perception: 3}
  traits: [water_breathing, blindsight: 60 ft, proficiency: 3]
  attacks:
    - {name: Bite, to_hit: 9, damage: 3d10+6 piercing, tags: [advantage_if_hurt]}
  multiattack: 2 x Bite
