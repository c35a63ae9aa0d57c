# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
format: 1
ruleset: srd35
name: The hungry crypt
description: Ghouls spring on the party among the pillars, over a trap that can be smashed.
surprised: party
map: |
  ################
  #..............#
  #...#...#...#..#
  #..............#
  #..............#
  #..............#
  #...#...#...#..#
  #..............#
  ################
sides:
  party:
    - {from: fighter, at: [3, 4]}
    - {from: monk, at: [3, 3]}
    - {from: cleric, at: [2, 5]}
    - {from: rogue, at: [1, 3]}
  foes:
    - {from: ghast, count: 2, at: [13, 4]}
    - {from: ghoul, count: 4, at: [10, 2]}
    - {from: zombie, count: 4, at: [9, 6]}
hazards:
  - name: Scything blade
    from: [6, 3]
    to: [6, 5]
    at_round: 2
    every: 1
    save: reflex
    dc: 15
    half: yes
    effects: {damage: 2d6 slashing}
