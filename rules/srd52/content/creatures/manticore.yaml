manticore:
  name: Manticore
  cr: 3
  type: monstrosity
  size: large
  ac: 14
  hp: 68
  fly: 50 ft
  stats: [17, 16, 17, 7, 12, 8]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d8+3 slashing}
    - {name: Tail Spike, to_hit: 5, damage: 1d8+3 piercing, range: 100/200 ft, tags: [two_handed]}
  multiattack: 3 x Rend or Tail Spike
