young-red-dragon:
  name: Young Red Dragon
  cr: 10
  type: dragon
  size: large
  ac: 18
  hp: 178
  speed: 40 ft
  climb: 40 ft
  fly: 80 ft
  initiative: 4
  stats: [23, 10, 21, 14, 11, 19]
  saves: {dex: 4, wis: 4}
  skills: {perception: 8, stealth: 4}
  immunities: [fire]
  traits: {blindsight: 30 ft, proficiency: 4, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 10, damage: 2d6+6 slashing + 1d6 fire, reach: 10 ft}
  multiattack: 3 x Rend
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 17
      half: yes
      effects: {damage: 16d6 fire}
