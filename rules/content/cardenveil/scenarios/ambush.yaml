format: 1
ruleset: cardenveil
name: Ambush on the road
description: Keep a merchant alive. The archers shoot from a bluff, and the bandits run when hurt.
map: |
  ########################
  #***....#555554321..***#
  #**.....#555554321...**#
  #.......................
  >......................>
  >......................>
  #.......................
  #**....~~~....**.....**#
  #****..~~~...****...***#
  ########################
sides:
  party:
    - {from: knight, at: [8, 4]}
    - {from: ranger, at: [5, 5]}
    - name: Merchant
      npc: true
      at: [6, 4]
      hp: 70
      stats: {strength: 10, agility: 12, spirit: 12, social: 16}
      weapons: [club]
  foes:
    - {from: bandit, count: 3, at: [15, 7], flees_at: 40 %, surrenders_at: 10 %}
    - {from: archer, count: 2, at: [11, 1], flees_at: 30 %}
objectives:
  - protect: Merchant
