young-copper-dragon:
  name: Young Copper Dragon
  cr: 7
  type: dragon
  size: large
  ac: 17
  hp: 119
  speed: 40 ft
  climb: 40 ft
  fly: 80 ft
  initiative: 4
  stats: [19, 12, 17, 16, 13, 15]
  saves: {dex: 4, wis: 4}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: [acid]
  traits: {blindsight: 30 ft, proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d10+4 slashing, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Slowing Breath]
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 40 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 9d8 acid}
    - name: Slowing Breath
      area: cone 30 ft
      save: con
      dc: 14
      effects:
        - {special: no_reactions, until: target_ends}
        - {special: half_speed, until: target_ends}
        - {special: action_or_bonus, until: target_ends}
