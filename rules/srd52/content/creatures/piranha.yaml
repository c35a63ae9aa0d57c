piranha:
  name: Piranha
  cr: 0
  type: beast
  size: tiny
  ac: 13
  hp: 1
  speed: 5 ft
  swim: 40 ft
  stats: [2, 16, 9, 1, 7, 2]
  traits: [water_breathing, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1 piercing, tags: [advantage_if_hurt]}
