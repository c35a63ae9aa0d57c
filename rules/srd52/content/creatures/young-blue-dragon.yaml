young-blue-dragon:
  name: Young Blue Dragon
  cr: 9
  type: dragon
  size: large
  ac: 18
  hp: 152
  speed: 40 ft
  burrow: 20 ft
  fly: 80 ft
  initiative: 4
  stats: [21, 10, 19, 14, 13, 17]
  saves: {dex: 4, wis: 5}
  skills: {perception: 9, stealth: 4}
  immunities: [lightning]
  traits: {blindsight: 30 ft, proficiency: 4, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 9, damage: 2d6+5 slashing + 1d10 lightning, reach: 10 ft}
  multiattack: 3 x Rend
  powers:
    - name: Lightning Breath
      recharge: 5-6
      area: line 60 ft
      save: dex
      dc: 16
      half: yes
      effects: {damage: 10d10 lightning}
