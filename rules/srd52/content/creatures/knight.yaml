knight:
  name: Knight
  cr: 3
  type: humanoid
  ac: 18
  hp: 52
  stats: [16, 11, 14, 11, 11, 15]
  saves: {con: 4, wis: 2}
  immunities: [frightened]
  traits: [metal_armour]
  attacks:
    - {name: Greatsword, to_hit: 5, damage: 2d6+3 slashing + 1d8 radiant, tags: [two_handed]}
    - name: Heavy Crossbow
      to_hit: 2
      damage: 2d10 piercing + 1d8 radiant
      range: 100/400 ft
      tags: [two_handed]
  multiattack: 2 x Greatsword or Heavy Crossbow
  powers:
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 2}, ends: attacked}
