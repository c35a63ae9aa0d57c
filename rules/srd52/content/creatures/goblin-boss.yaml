goblin-boss:
  name: Goblin Boss
  cr: 1
  type: fey
  size: small
  ac: 17
  hp: 21
  stats: [10, 15, 10, 10, 8, 10]
  skills: {stealth: 6}
  traits: [nimble_escape, metal_armour, darkvision: 60 ft]
  attacks:
    - name: Scimitar
      to_hit: 4
      damage: 1d6+2 slashing
      on_hit: {damage: 1d4 slashing, if: advantage, tags: [with_the_hit]}
    - name: Shortbow
      to_hit: 4
      damage: 1d6+2 piercing
      range: 80/320 ft
      tags: [two_handed]
      on_hit: {damage: 1d4 piercing, if: advantage, tags: [with_the_hit]}
  multiattack: 2 x Scimitar or Shortbow
  powers:
    - {name: Redirect Attack, when: attacked, target: self, effects: {special: redirect}}
