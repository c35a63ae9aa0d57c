jackal:
  name: Jackal
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 3
  speed: 40 ft
  stats: [8, 15, 11, 3, 12, 6]
  skills: {perception: 5, stealth: 4}
  traits: {darkvision: 90 ft}
  attacks:
    - {name: Bite, to_hit: 1, damage: 1d4-1 piercing}
