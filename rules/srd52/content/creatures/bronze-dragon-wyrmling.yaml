bronze-dragon-wyrmling:
  name: Bronze Dragon Wyrmling
  cr: 2
  type: dragon
  ac: 15
  hp: 39
  swim: 30 ft
  fly: 60 ft
  initiative: 2
  stats: [17, 10, 15, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [lightning]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d10+3 slashing}
  multiattack: 2 x Rend
  powers:
    - name: Lightning Breath
      recharge: 5-6
      area: line 40 ft
      save: dex
      dc: 12
      half: yes
      effects: {damage: 3d10 lightning}
    - name: Repulsion Breath
      area: cone 30 ft
      save: str
      dc: 12
      effects: [push: 30 ft, inflict: prone]
