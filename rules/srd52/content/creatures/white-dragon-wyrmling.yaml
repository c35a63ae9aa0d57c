white-dragon-wyrmling:
  name: White Dragon Wyrmling
  cr: 2
  type: dragon
  ac: 16
  hp: 32
  burrow: 15 ft
  swim: 30 ft
  fly: 60 ft
  initiative: 2
  stats: [14, 10, 14, 5, 10, 11]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [cold]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d8+2 slashing + 1d4 cold}
  multiattack: 2 x Rend
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 15 ft
      save: con
      dc: 12
      half: yes
      effects: {damage: 5d8 cold}
