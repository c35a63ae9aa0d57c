hobgoblin-warrior:
  name: Hobgoblin Warrior
  cr: 1/2
  type: fey
  ac: 18
  hp: 11
  initiative: 3
  stats: [13, 12, 12, 10, 10, 9]
  traits: [pack_tactics, metal_armour, darkvision: 60 ft]
  attacks:
    - {name: Longsword, to_hit: 3, damage: 2d10+1 slashing}
    - name: Longbow
      to_hit: 3
      damage: 1d8+1 piercing + 3d4 poison
      range: 150/600 ft
      tags: [two_handed]
