Acolyte:
  abilities: [int, wis, cha]
  feat: Magic Initiate (Cleric)
  proficient: {skills: [insight, religion]}
Criminal:
  names: [Criminel]
  abilities: [dex, con, int]
  feat: Alert
  proficient: {skills: [sleight_of_hand, stealth]}
Sage:
  abilities: [con, int, wis]
  feat: Magic Initiate (Wizard)
  proficient: {skills: [arcana, history]}
Soldier:
  names: [Soldat]
  abilities: [str, dex, con]
  feat: Savage Attacker
  proficient: {skills: [athletics, intimidation]}
