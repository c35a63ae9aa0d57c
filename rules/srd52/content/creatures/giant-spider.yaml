giant-spider:
  name: Giant Spider
  cr: 1
  type: beast
  size: large
  ac: 14
  hp: 26
  climb: 30 ft
  stats: [14, 16, 12, 2, 11, 4]
  skills: {perception: 4, stealth: 7}
  traits: [spider_climb, web_walker, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d8+3 piercing + 2d6 poison}
  powers:
    - name: Web
      recharge: 5-6
      range: 60 ft
      if: {not: {target_is: web_walker}}
      save: dex
      dc: 13
      effects: {inflict: restrained, tags: [bond_burns, bond_ac: 10, bond_hp: 5]}
