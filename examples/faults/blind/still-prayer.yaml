format: 1
ruleset: srd52
name: The wayside shrine
round_limit: 30
map: |
  ............
  ..#.....o...
  ............
  ............
  ..#.....~~..
  ........~~..
powers:
  still prayer:
    name: Still prayer
    target: self
    uses: 1
    effects:
      - modifiers: {immunity: all}
        ends: [attacking, casting]
sides:
  party:
    - {from: fighter-1, at: [3, 2]}
    - {from: rogue-1, at: [1, 2]}
    - {from: cleric-1, at: [1, 3], powers: [still prayer]}
  foes:
    - {from: ogre, at: [10, 2]}
    - {from: bandit, count: 2, at: [10, 4]}
