young-gold-dragon:
  name: Young Gold Dragon
  cr: 10
  type: dragon
  size: large
  ac: 18
  hp: 178
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 6
  stats: [23, 14, 21, 16, 13, 20]
  saves: {dex: 6, wis: 5}
  skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
  immunities: [fire]
  traits: {blindsight: 30 ft, proficiency: 4, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 10, damage: 2d10+6 slashing, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Weakening Breath]
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 30 ft
      save: dex
      dc: 17
      half: yes
      effects: {damage: 10d10 fire}
    - name: Weakening Breath
      area: cone 30 ft
      if: {not: {target_under: Weakening Breath}}
      save: str
      dc: 17
      effects:
        - {special: weakened, save: str, dc: 17, rounds: 1 minute, repeats_save: turn_end}
        - modifiers: [{save: disadvantage, which: str}, {check: disadvantage, which: str}]
          rounds: 1 minute
        - {modifiers: {damage: -1d6}, rounds: 1 minute}
