goblin-minion:
  name: Goblin Minion
  cr: 1/8
  type: fey
  size: small
  ac: 12
  hp: 7
  stats: [8, 15, 10, 10, 8, 8]
  skills: {stealth: 6}
  traits: [nimble_escape, darkvision: 60 ft]
  attacks:
    - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5 ft, range: 20/60 ft}
