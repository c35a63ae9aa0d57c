format: 1
ruleset: cardenveil
name: Hold the gate
description: Three defenders must last six rounds while the attackers keep coming.
map: |
  ####################
  #....55#...........#
  #.12345#.....~~....#
  #......#.....~~....#
  #..................#
  #..................#
  #......#...........#
  #.12345#....~~~....#
  #....55#...........#
  ####################
sides:
  party:
    - {from: knight, at: [7, 4]}
    - {from: berserker, at: [7, 5]}
    - {from: elementalist, at: [4, 4]}
  foes:
    - {from: guard, count: 3, hp: 90, at: [15, 4]}
    - {from: archer, count: 2, at: [18, 2]}
    - {from: warlord, hp: 140, tokens: yes, at: [18, 5], arrives: 2}
    - {from: ogre, hp: 190, at: [17, 4], arrives: 3}
    - {from: bandit, count: 3, at: [18, 7], arrives: 4}
objectives:
  - survive: 6
