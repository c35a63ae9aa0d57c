tough:
  name: Tough
  cr: 1/2
  type: humanoid
  ac: 12
  hp: 32
  stats: [15, 12, 14, 10, 10, 11]
  traits: [pack_tactics, armoured]
  attacks:
    - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning}
    - name: Heavy Crossbow
      to_hit: 3
      damage: 1d10+1 piercing
      range: 100/400 ft
      tags: [two_handed]
