giant-weasel:
  name: Giant Weasel
  cr: 1/8
  type: beast
  ac: 13
  hp: 9
  speed: 40 ft
  climb: 30 ft
  stats: [11, 17, 10, 4, 12, 5]
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d4+3 piercing}
