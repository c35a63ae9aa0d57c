format: 1
ruleset: cardenveil
name: Storm over the marsh
description: Two casters among pools, ice and marsh gas, where every element finds its partner.
map: |
  ....**......~~~.....
  ...***.....~~~~~....
  ....*......~~~~.....
  .........#..........
  ..~~.....#......11..
  .~~~~...........11..
  ..~~......**........
  .........****...~~..
  ..........**...~~~..
terrain:
  - {from: [11, 0], to: [15, 2], element: water}
  - {from: [1, 4], to: [4, 6], element: water}
  - {from: [9, 6], to: [12, 8], element: toxic}
  - {from: [15, 7], to: [17, 8], element: ice}
sides:
  party:
    - {from: elementalist, at: [1, 2], cards: [king of diamonds, 6 of diamonds]}
    - {from: witch, at: [0, 3]}
  foes:
    - {from: storm-wisp, count: 4, hp: 55, at: [14, 1]}
    - {from: ooze, count: 2, hp: 100, at: [11, 7]}
    - {from: cultist, hp: 80, at: [17, 4]}
