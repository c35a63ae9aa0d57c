format: 1
ruleset: cardenveil
name: The ogre's ford
map: |
  ..............
  ..#....~~.....
  .......~~.....
  ..............
  .......~~..#..
  .......~~.....
sides:
  party:
    - {from: knight, at: [3, 3]}
    - {from: berserker, at: [2, 2]}
  foes:
    - {from: ogre, at: [10, 2]}
    - {from: warlord, at: [12, 3]}
    - {from: wolf, at: [12, 5]}
