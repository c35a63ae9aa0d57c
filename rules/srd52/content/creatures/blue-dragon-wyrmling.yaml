blue-dragon-wyrmling:
  name: Blue Dragon Wyrmling
  cr: 3
  type: dragon
  ac: 17
  hp: 65
  burrow: 15 ft
  fly: 60 ft
  initiative: 2
  stats: [17, 10, 15, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [lightning]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d10+3 slashing + 1d6 lightning}
  multiattack: 2 x Rend
  powers:
    - name: Lightning Breath
      recharge: 5-6
      area: line 30 ft
      save: dex
      dc: 12
      half: yes
      effects: {damage: 6d6 lightning}
