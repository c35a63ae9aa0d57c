format: 1
ruleset: cardenveil
name: Duel
description: Sword and shield against a rapier, in a courtyard with two pillars.
map: |
  ##############
  #............#
  #....#.......#
  #............#
  #............#
  #.......#....#
  #............#
  ##############
sides:
  party:
    - name: Maud
      at: [2, 3]
      stats: {strength: 16, agility: 14, spirit: 10, social: 12}
      skills: [athletics, resilience, intimidation, perception]
      weapons: [longsword, shield]
      gear: [breastplate]
  foes:
    - name: Duellist
      at: [11, 4]
      hp: 110
      stats: {strength: 12, agility: 16, spirit: 10, social: 14}
      skills: [acrobatics, insight, performance, deception]
      weapons: [rapier]
      gear: [gauntlets, boots]
      bonus_action: true
      reactions: [counter_thrust]
