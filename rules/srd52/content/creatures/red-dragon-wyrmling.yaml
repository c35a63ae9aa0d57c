red-dragon-wyrmling:
  name: Red Dragon Wyrmling
  cr: 4
  type: dragon
  ac: 17
  hp: 75
  climb: 30 ft
  fly: 60 ft
  initiative: 2
  stats: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [fire]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 6, damage: 1d10+4 slashing + 1d6 fire}
  multiattack: 2 x Rend
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 15 ft
      save: dex
      dc: 13
      half: yes
      effects: {damage: 7d6 fire}
