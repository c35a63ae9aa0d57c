# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
format: 1
ruleset: srd35
name: The ogre mage's hall
description: Spell resistance, regeneration and a cone of cold. Bring fire.
map: |
  ##################
  #..........#...11#
  #..............11#
  #....##........11#
  #....##..........#
  #................#
  #.........oo.....#
  #................#
  #..........#.....#
  ##################
sides:
  party:
    - {from: barbarian, at: [3, 5]}
    - {from: fighter, at: [3, 7]}
    - {from: cleric, at: [2, 2]}
    - {from: wizard, at: [1, 6]}
  foes:
    - {from: ogre_mage, at: [15, 1]}
    - {from: troll, at: [13, 6]}
    - {from: goblin, count: 3, at: [12, 4]}
