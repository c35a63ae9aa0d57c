format: 1
ruleset: cardenveil
name: Tavern brawl
description: Nobody means to die tonight. Make the fencing master yield, and the rest will follow.
map: |
  ##############
  #**..#.......#
  #*...#.1111..#
  #............#
  #..~~....~~..>
  #............#
  #..~~..#.~~..#
  #......#....*#
  ##############
terrain:
  - {at: [12, 1], element: fire}
sides:
  party:
    - {from: rogue, at: [2, 2]}
    - {from: minstrel, at: [2, 5]}
    - {from: berserker, at: [5, 3], weapons: [club]}
  foes:
    - {from: fencing-master, at: [11, 3], hp: 280, tokens: yes, surrenders_at: 25 %}
    - {from: bandit, name: Brawler, count: 5, hp: 90, at: [8, 5], weapons: [fist_weapons]}
    - {from: guard, name: Watchman, at: [13, 4], arrives: 3, surrenders_at: 50 %}
objectives:
  - fell: Fencing master
