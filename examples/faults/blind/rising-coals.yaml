format: 1
ruleset: chroniques
name: The threshing floor
map: |
  ............
  ..#......#..
  ............
  ............
  ..#......#..
  ............
powers:
  rising coals:
    name: Rising coals
    range: 9 m
    area: cube 1.5 m
    uses: 3
    effects:
      - zone: [damage: 10d6 elemental]
        when: turn_end
        rounds: 2
sides:
  party:
    - {from: warrior, at: [2, 2]}
    - {from: ranger, at: [1, 3]}
    - {from: mage, at: [1, 2], powers: [flame_fan, rising coals]}
  foes:
    - {from: ogre, at: [10, 2], traits: [fearless]}
    - {from: zealot, count: 2, at: [9, 3]}
