format: 1
ruleset: chroniques
name: The zealots' crypt
description: Nothing here runs away, and little fears a blade. The choice of weapon decides it.
map: |
  ##############
  #....#.......#
  #....#..#.#..#
  #............#
  #............#
  #....#..#.#..#
  #....#.......#
  ##############
sides:
  party:
    - {from: warrior, at: [3, 3]}
    - {from: rogue, at: [3, 4]}
    - {from: priest, at: [2, 3]}
    - {from: mage, at: [1, 4]}
  foes:
    - {from: skeleton, count: 5, at: [8, 3]}
    - {from: zealot, count: 3, at: [11, 4]}
    - {from: wraith, at: [12, 1], arrives: 2}
