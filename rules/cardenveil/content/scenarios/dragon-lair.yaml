# A benchmark: its heroes go without race, totem or tokens, so that measurements stay comparable.
format: 1
ruleset: cardenveil
name: Dragon's lair
description: Four heroes face a red dragon on its hoard, between vents of flame and a cold spring.
rulings: {coordination_grants: declaration}
map: |
  ########################
  ####........############
  ##.............##....###
  #..12..................#
  #..12....#.......~~....#
  #........#......1111~..#
  #...............1111~..#
  #...............1111~..#
  #......~~.......1111...#
  #......~~..#.....~~....#
  #..........#...........#
  ##....................##
  ####......####......####
  ########################
terrain:
  - {from: [4, 11], to: [7, 12], element: water}
  - {cells: [[13, 3], [14, 3], [14, 10], [15, 10]], element: fire}
sides:
  party:
    - {from: knight, at: [4, 6], race: null, totem: null, tokens: no}
    - {from: berserker, at: [4, 8], race: null, totem: null, tokens: no}
    - {from: ranger, at: [2, 5], race: null, totem: null, tokens: no}
    - {from: priest, at: [2, 8], race: null, totem: null, tokens: no}
  foes:
    - {from: dragon, at: [16, 5]}
