format: 1
ruleset: srd52
name: The sphinx's library
description: Level-11 heroes against a legendary sphinx and two mages, who answer spell with spell.
map: |
  ####################
  #..................#
  #...HHH...HHH......#
  #..................#
  #......#.....#..11.#
  #...............11.#
  #...............11.#
  #......#.....#..11.#
  #..................#
  #...HHH...HHH......#
  #..................#
  ####################
sides:
  party:
    - {from: fighter-11, at: [3, 5]}
    - {from: rogue-11, at: [2, 1]}
    - {from: cleric-11, at: [3, 7]}
    - {from: wizard-11, at: [1, 6]}
  foes:
    - {from: sphinx-of-lore, name: Sphinx, at: [16, 5]}
    - {from: mage, name: Mage 1, at: [15, 1]}
    - {from: mage, name: Mage 2, at: [15, 10]}
