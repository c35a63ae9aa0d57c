weasel:
  name: Weasel
  cr: 0
  type: beast
  size: tiny
  ac: 13
  hp: 1
  climb: 30 ft
  stats: [3, 16, 8, 2, 12, 3]
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 1 piercing}
