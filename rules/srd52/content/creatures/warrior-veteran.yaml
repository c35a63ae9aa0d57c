warrior-veteran:
  name: Warrior Veteran
  cr: 3
  type: humanoid
  ac: 17
  hp: 65
  initiative: 3
  stats: [16, 13, 14, 10, 11, 10]
  skills: {athletics: 5, perception: 2}
  traits: [metal_armour]
  attacks:
    - {name: Greatsword, to_hit: 5, damage: 2d6+3 slashing, tags: [two_handed]}
    - name: Heavy Crossbow
      to_hit: 3
      damage: 2d10+1 piercing
      range: 100/400 ft
      tags: [two_handed]
  multiattack: 2 x Greatsword or Heavy Crossbow
  powers:
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 2}, ends: attacked}
