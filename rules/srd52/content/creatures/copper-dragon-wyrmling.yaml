copper-dragon-wyrmling:
  name: Copper Dragon Wyrmling
  cr: 1
  type: dragon
  ac: 16
  hp: 22
  climb: 30 ft
  fly: 60 ft
  initiative: 3
  stats: [15, 12, 13, 14, 11, 13]
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  immunities: [acid]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d10+2 slashing}
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 20 ft
      save: dex
      dc: 11
      half: yes
      effects: {damage: 4d8 acid}
    - name: Slowing Breath
      area: cone 15 ft
      save: con
      dc: 11
      effects:
        - {special: no_reactions, until: target_ends}
        - {special: half_speed, until: target_ends}
        - {special: action_or_bonus, until: target_ends}
