frog:
  name: Frog
  cr: 0
  type: beast
  size: tiny
  ac: 11
  hp: 1
  speed: 20 ft
  swim: 20 ft
  stats: [1, 13, 8, 1, 8, 3]
  skills: {perception: 1, stealth: 3}
  traits: {darkvision: 30 ft, standing_leap: 10 ft}
  attacks:
    - {name: Bite, to_hit: 3, damage: 1 piercing}
