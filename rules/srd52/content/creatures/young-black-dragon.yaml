young-black-dragon:
  name: Young Black Dragon
  cr: 7
  type: dragon
  size: large
  ac: 18
  hp: 127
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 5
  stats: [19, 14, 17, 12, 11, 15]
  saves: {dex: 5, wis: 3}
  skills: {perception: 6, stealth: 5}
  immunities: [acid]
  traits: {blindsight: 30 ft, proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d4+4 slashing + 1d6 acid, reach: 10 ft}
  multiattack: 3 x Rend
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 30 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 14d6 acid}
