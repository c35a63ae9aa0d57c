format: 1
ruleset: chroniques
name: The ogre's den
description: Two hunters and one ogre, which tests its morale at half its hit points.
map: |
  ############
  #....~.....#
  #..#.....#.#
  #..........>
  #..........>
  #..#..~~...#
  #..........#
  ############
sides:
  party:
    - {from: barbarian, at: [2, 3]}
    - {from: ranger, at: [1, 4]}
  foes:
    - {from: ogre, at: [8, 3]}
