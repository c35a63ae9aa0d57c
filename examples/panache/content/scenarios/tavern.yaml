format: 1
ruleset: panache
name: A quarrel at the tavern
description: The captain of the guard has taken offence.
map: |
  ##########
  #..o...o.#
  #........#
  #..o...o.#
  ##########
sides:
  party:
    - {from: musketeer, at: [2, 2]}
    - {from: wit, at: [1, 1]}
  foes:
    - {from: captain, at: [7, 2]}
    - {from: guard, count: 2, at: [8, 2]}
