frost-giant:
  name: Frost Giant
  cr: 8
  type: giant
  size: huge
  ac: 15
  hp: 149
  speed: 40 ft
  initiative: 2
  stats: [23, 9, 21, 9, 10, 12]
  saves: {con: 8, wis: 3, cha: 4}
  skills: {athletics: 9, perception: 3}
  immunities: [cold]
  traits: {proficiency: 3}
  attacks:
    - {name: Frost Axe, to_hit: 9, damage: 2d12+6 slashing + 2d8 cold, reach: 10 ft}
    - name: Great Bow
      to_hit: 9
      damage: 2d10+6 piercing + 2d6 cold
      range: 150/600 ft
      tags: [two_handed]
      on_hit: {modifiers: {speed: -10 ft}, until: target_ends}
  multiattack: 2 x Frost Axe or Great Bow
  powers:
    - name: War Cry
      use: bonus_action
      recharge: 5-6
      target: ally
      range: 300 ft
      effects: [temporary_hp: 2d10+5, {modifiers: {attack: advantage}, until: source_starts}]
