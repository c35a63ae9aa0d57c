panther:
  name: Panther
  cr: 1/4
  type: beast
  ac: 13
  hp: 13
  speed: 50 ft
  climb: 40 ft
  stats: [14, 16, 10, 3, 14, 7]
  skills: {perception: 4, stealth: 6}
  traits: [nimble_escape, darkvision: 60 ft]
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d6+3 slashing}
