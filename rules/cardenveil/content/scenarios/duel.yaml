format: 1
ruleset: cardenveil
name: Duel
description: An axe against a rapier, in a courtyard with two pillars.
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
    - name: Brune
      at: [2, 3]
      stats: {strength: 14, agility: 12, spirit: 12, social: 14}
      skills: [athletics, resilience, intimidation, perception]
      weapons: [battleaxe]
      gear: [breastplate]
  foes:
    - name: Duellist
      at: [11, 4]
      hp: 85
      tokens: {strength: 1}
      stats: {strength: 12, agility: 18, spirit: 10, social: 12}
      skills: [acrobatics, insight, performance, deception]
      weapons: [rapier]
      gear: [gauntlets, boots]
      bonus_action: true
      reactions: [counter_thrust]
