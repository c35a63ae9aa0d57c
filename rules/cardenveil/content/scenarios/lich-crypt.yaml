format: 1
ruleset: cardenveil
name: The lich's crypt
description: Fell the lich before her tombs and her cultist wear the party down.
map: |
  ######################
  #**...#........#.....#
  #*....#..#..#..#..11.#
  #.................12.#
  #.................12.#
  #........~~~~.....12.#
  #.................12.#
  #*....#..#..#..#..11.#
  #**...#........#.....#
  ######################
sides:
  party:
    - {from: knight, at: [4, 4]}
    - {from: rogue, at: [1, 2]}
    - {from: priest, at: [2, 5]}
    - {from: minstrel, at: [3, 6]}
  foes:
    - {from: lich, hp: 700, tokens: yes, at: [19, 4]}
    - {from: cultist, hp: 90, at: [17, 6]}
    - {from: skeleton, count: 4, hp: 60, at: [14, 4]}
objectives:
  - fell: Lich
