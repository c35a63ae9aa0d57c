hobgoblin-captain:
  name: Hobgoblin Captain
  cr: 3
  type: fey
  ac: 17
  hp: 58
  initiative: 4
  stats: [15, 14, 14, 12, 10, 13]
  traits: [metal_armour, darkvision: 60 ft, aura_of_authority: 10 ft]
  attacks:
    - {name: Greatsword, to_hit: 4, damage: 2d6+2 slashing + 1d6 poison, tags: [two_handed]}
    - name: Longbow
      to_hit: 4
      damage: 1d8+2 piercing + 2d4 poison
      range: 150/600 ft
      tags: [two_handed]
  multiattack: 2 x Greatsword or Longbow
