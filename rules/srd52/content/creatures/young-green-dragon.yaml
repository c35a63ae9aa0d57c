young-green-dragon:
  name: Young Green Dragon
  cr: 8
  type: dragon
  size: large
  ac: 18
  hp: 136
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 4
  stats: [19, 12, 17, 16, 13, 15]
  saves: {dex: 4, wis: 4}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: [poison, poisoned]
  traits: {blindsight: 30 ft, proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d6+4 slashing + 2d6 poison, reach: 10 ft}
  multiattack: 3 x Rend
  powers:
    - name: Poison Breath
      recharge: 5-6
      area: cone 30 ft
      save: con
      dc: 14
      half: yes
      effects: {damage: 12d6 poison}
