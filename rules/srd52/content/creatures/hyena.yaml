hyena:
  name: Hyena
  cr: 0
  type: beast
  ac: 11
  hp: 5
  speed: 50 ft
  stats: [11, 13, 12, 2, 12, 5]
  skills: {perception: 3}
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 2, damage: 1d6 piercing}
