bandit:
  name: Bandit
  description: A highway robber with a blade and a crossbow. CR 1/8.
  cr: 1/8
  type: humanoid
  ac: 12
  hp: 11
  stats: [11, 12, 12, 10, 10, 10]
  traits: [armoured]
  attacks:
    - {name: Scimitar, to_hit: 3, damage: 1d6+1 slashing}
    - name: Light Crossbow
      to_hit: 3
      damage: 1d8+1 piercing
      range: 80/320 ft
      tags: [two_handed]
