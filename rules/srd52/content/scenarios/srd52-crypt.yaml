format: 1
ruleset: srd52
name: The crypt
description: Four level-1 heroes surprise the dead among the tombs.
surprised: foes
map: |
  ################
  #....#.........#
  #....#..o..o...#
  #..............#
  #.......o..o...#
  #..............#
  #....#..o..o.**#
  #....#.......**#
  ################
sides:
  party:
    - {from: fighter-1, at: [4, 4]}
    - {from: rogue-1, at: [3, 3]}
    - {from: cleric-1, at: [4, 5]}
    - {from: wizard-1, at: [2, 4]}
  foes:
    - {from: zombie, count: 2, at: [9, 4]}
    - {from: skeleton, count: 2, at: [13, 2]}
    - {from: ghoul, at: [14, 7], arrives: 3}
