gnoll-warrior:
  name: Gnoll Warrior
  cr: 1/2
  type: fiend
  ac: 15
  hp: 27
  stats: [14, 12, 11, 6, 10, 7]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d6+2 piercing}
    - {name: Bone Bow, to_hit: 3, damage: 1d10+1 piercing, range: 150/600 ft, tags: [two_handed]}
  not_simulated: [Rampage]
