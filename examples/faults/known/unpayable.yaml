ruleset: cardenveil
map: |
  ............
  ............
  ............
  ............
sides:
  party:
    - {from: knight, at: [1, 1]}
    - from: elementalist
      at: [1, 2]
      abilities:
        - forked-bolt
        - {name: Starfall, cost: 90 diamonds, range: 18 m, effects: [damage: 3 x raw radiant]}
  foes:
    - {from: bandit, count: 3, at: [10, 1]}
