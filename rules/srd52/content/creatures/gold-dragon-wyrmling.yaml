gold-dragon-wyrmling:
  name: Gold Dragon Wyrmling
  cr: 3
  type: dragon
  ac: 17
  hp: 60
  swim: 30 ft
  fly: 60 ft
  initiative: 4
  stats: [19, 14, 17, 14, 11, 16]
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  immunities: [fire]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 6, damage: 1d10+4 slashing}
  multiattack: 2 x Rend
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 15 ft
      save: dex
      dc: 13
      half: yes
      effects: {damage: 4d10 fire}
    - name: Weakening Breath
      area: cone 15 ft
      if: {not: {target_under: Weakening Breath}}
      save: str
      dc: 13
      effects:
        - {special: weakened, save: str, dc: 13, rounds: 1 minute, repeats_save: turn_end}
        - modifiers: [{save: disadvantage, which: str}, {check: disadvantage, which: str}]
          rounds: 1 minute
        - {modifiers: {damage: -1d4}, rounds: 1 minute}
