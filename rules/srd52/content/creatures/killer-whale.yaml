killer-whale:
  name: Killer Whale
  cr: 3
  type: beast
  size: huge
  ac: 12
  hp: 90
  speed: 5 ft
  swim: 60 ft
  stats: [19, 14, 13, 3, 12, 7]
  skills: {perception: 3, stealth: 4}
  traits: {blindsight: 120 ft}
  attacks:
    - {name: Bite, to_hit: 6, damage: 5d6+4 piercing}
