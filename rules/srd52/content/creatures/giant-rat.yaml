giant-rat:
  name: Giant Rat
  cr: 1/8
  type: beast
  size: small
  ac: 13
  hp: 7
  climb: 30 ft
  stats: [7, 16, 11, 2, 10, 4]
  saves: {dex: 5}
  skills: {perception: 2}
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d4+3 piercing}
