format: 1
ruleset: srd52
name: The red dragon's lair
description: Four level-11 heroes face an adult red dragon, with its legendary and lair actions.
map: |
  ########################
  ####........############
  ##.............##....###
  #.....H................#
  #.....H...#......~~....#
  #.........#.....1111~..#
  #...............1111~..#
  #...............1111~..#
  #......www......1111...#
  #......www.#.....~~....#
  #....o.....#...........#
  ##...o................##
  ####......####......####
  ########################
sides:
  party:
    - {from: fighter-11, at: [4, 6]}
    - {from: rogue-11, at: [4, 2]}
    - {from: cleric-11, at: [3, 10]}
    - {from: wizard-11, at: [1, 7]}
  foes:
    - {from: adult-red-dragon-in-lair, name: Dragon, at: [16, 5]}
