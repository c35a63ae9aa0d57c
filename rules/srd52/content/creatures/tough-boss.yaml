tough-boss:
  name: Tough Boss
  description: A gang leader whose hammer knocks people back. CR 4.
  cr: 4
  type: humanoid
  ac: 16
  hp: 82
  stats: [17, 14, 16, 11, 10, 11]
  saves: {str: 5, con: 5, cha: 2}
  traits: [pack_tactics, metal_armour]
  attacks:
    - name: Warhammer
      to_hit: 5
      damage: 2d8+3 bludgeoning
      on_hit: {push: 10 ft, if: {target_size_at_most: large}}
    - name: Heavy Crossbow
      to_hit: 4
      damage: 2d10+2 piercing
      range: 100/400 ft
      tags: [two_handed]
  multiattack: 2
