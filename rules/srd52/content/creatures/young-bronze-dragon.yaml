young-bronze-dragon:
  name: Young Bronze Dragon
  cr: 8
  type: dragon
  size: large
  ac: 17
  hp: 142
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 3
  stats: [21, 10, 19, 14, 13, 17]
  saves: {dex: 3, wis: 4}
  skills: {insight: 4, perception: 7, stealth: 3}
  immunities: [lightning]
  traits: {blindsight: 30 ft, proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 8, damage: 2d10+5 slashing, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Repulsion Breath]
  powers:
    - name: Lightning Breath
      recharge: 5-6
      area: line 60 ft
      save: dex
      dc: 15
      half: yes
      effects: {damage: 9d10 lightning}
    - name: Repulsion Breath
      area: cone 30 ft
      save: str
      dc: 15
      effects: [push: 40 ft, inflict: prone]
