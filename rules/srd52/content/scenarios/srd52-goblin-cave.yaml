format: 1
ruleset: srd52
name: The goblin cave
description: Four human fighters with lanterns, and goblins that see in the dark.
light: dark
map: |
  ######################
  #......##......##....#
  #......##............#
  #....................#
  #..........##........#
  #..........##.....o..#
  #....................#
  #.....##.........##..#
  #.....##.........##..#
  ######################
terrain:
  - {at: [20, 1], light: {bright: 5 ft, dim: 10 ft}} # the embers of their fire
sides:
  party:
    - {name: Guide, class: fighter, level: 2, at: [2, 4], light: lantern}
    - {name: Fighter, class: fighter, level: 2, count: 3, at: [1, 3], light: lantern}
  foes:
    - {from: goblin-warrior, count: 7, at: [17, 3]}
