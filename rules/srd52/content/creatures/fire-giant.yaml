fire-giant:
  name: Fire Giant
  cr: 9
  type: giant
  size: huge
  ac: 18
  hp: 162
  initiative: 3
  stats: [25, 9, 23, 10, 14, 13]
  saves: {dex: 3, con: 10, cha: 5}
  skills: {athletics: 11, perception: 6}
  immunities: [fire]
  traits: {proficiency: 4}
  attacks:
    - {name: Flame Sword, to_hit: 11, damage: 4d6+7 slashing + 3d6 fire, reach: 10 ft}
    - name: Hammer Throw
      to_hit: 11
      damage: 3d10+7 bludgeoning + 1d8 fire
      range: 60/240 ft
      on_hit:
        - push: 15 ft
        - {modifiers: {attack: disadvantage}, until: target_ends, ends: attacking}
  multiattack: 2 x Flame Sword or Hammer Throw
