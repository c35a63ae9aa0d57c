# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
format: 1
ruleset: srd35
name: Raiders at the ford
description: Two ogres and their war band hold a river crossing, with archers on the bank.
map: |
  .........ww......222
  ..**.....ww......222
  ..**.....ww..o...11.
  .........~~..o......
  .........~~.........
  .........~~.........
  ....#....ww..o......
  ....#....ww..o...**.
  .........ww......**.
sides:
  party:
    - {from: fighter, at: [4, 4]}
    - {from: rogue, at: [3, 2]}
    - {from: cleric, at: [3, 5]}
    - {from: wizard, at: [1, 4]}
  foes:
    - {from: ogre, count: 2, at: [15, 4]}
    - {from: orc, count: 3, at: [14, 6]}
    - {from: gnoll, count: 2, at: [18, 1]}
    - {from: worg, at: [18, 5]}
