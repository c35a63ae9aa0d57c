scout:
  name: Scout
  cr: 1/2
  type: humanoid
  ac: 13
  hp: 16
  stats: [11, 14, 12, 11, 13, 11]
  skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
  traits: [armoured]
  attacks:
    - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing}
    - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600 ft, tags: [two_handed]}
  multiattack: 2 x Shortsword or Longbow
