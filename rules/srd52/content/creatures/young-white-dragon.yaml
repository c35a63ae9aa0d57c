young-white-dragon:
  name: Young White Dragon
  cr: 6
  type: dragon
  size: large
  ac: 17
  hp: 123
  speed: 40 ft
  burrow: 20 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 3
  stats: [18, 10, 18, 6, 11, 12]
  saves: {dex: 3, wis: 3}
  skills: {perception: 6, stealth: 3}
  immunities: [cold]
  traits: {blindsight: 30 ft, proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d4+4 slashing + 1d4 cold, reach: 10 ft}
  multiattack: 3 x Rend
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 30 ft
      save: con
      dc: 15
      half: yes
      effects: {damage: 9d8 cold}
