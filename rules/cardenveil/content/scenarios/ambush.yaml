format: 1
ruleset: cardenveil
name: Ambush on the road
description: Keep a merchant alive. The archers shoot from a bluff, and the bandits run when hurt.
map: |
  ########################
  #***....#555554321..***#
  #**.....#555554321...**#
  #......................#
  >......................>
  >......................>
  #......................#
  #**....~~~....**.....**#
  #****..~~~...****...***#
  ########################
sides:
  party:
    - {from: knight, at: [8, 4]}
    - {from: ranger, at: [9, 5]}
    - {from: priest, at: [7, 6]}
    - name: Merchant
      npc: true
      at: [4, 5]
      gear: [breastplate]
      stats: {strength: 10, agility: 12, spirit: 12, social: 16}
      weapons: [hand_crossbow, club]
  foes:
    - {from: bandit, count: 5, hp: 90, at: [21, 7], flees_at: 40 %, surrenders_at: 10 %}
    - {from: archer, count: 3, hp: 60, at: [11, 1], flees_at: 30 %}
objectives:
  - protect: Merchant
