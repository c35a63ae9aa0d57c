green-dragon-wyrmling:
  name: Green Dragon Wyrmling
  cr: 2
  type: dragon
  ac: 17
  hp: 38
  swim: 30 ft
  fly: 60 ft
  initiative: 3
  stats: [15, 12, 13, 14, 11, 13]
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  immunities: [poison, poisoned]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d10+2 slashing + 1d6 poison}
  multiattack: 2 x Rend
  powers:
    - name: Poison Breath
      recharge: 5-6
      area: cone 15 ft
      save: con
      dc: 11
      half: yes
      effects: {damage: 6d6 poison}
