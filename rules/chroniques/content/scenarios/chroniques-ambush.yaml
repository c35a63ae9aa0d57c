format: 1
ruleset: chroniques
name: Ambush at the ford
description: Brigands catch the party with its weapons sheathed. They run if their chief's nerve fails.
surprised: party
map: |
  ################
  #**.....~~...**#
  #*......~~.....#
  >.......~~.....>
  >..............>
  #.......~~.....#
  #**..#..~~..#**#
  ################
sides:
  party:
    - {from: warrior, at: [6, 4], held: []}
    - {from: ranger, at: [4, 3], held: []}
    - {from: priest, at: [4, 5], held: []}
    - {from: mage, at: [3, 4], held: []}
  foes:
    - {from: brigand_chief, at: [11, 4]}
    - {from: brigand, count: 2, at: [7, 2], weapons: [cudgel]}
    - {from: brigand, count: 1, at: [13, 5], held: [short bow]}
    - {from: wolf, at: [7, 1]}
