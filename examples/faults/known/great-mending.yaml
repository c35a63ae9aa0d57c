ruleset: chroniques
map: |
  ..........
  ..........
  ..........
  ..........
sides:
  party:
    - {from: warrior, at: [1, 1]}
    - from: priest
      at: [1, 2]
      powers:
        - mend
        - fire_bomb
        - {name: Great mending, use: bonus_action, target: ally, range: 12 m, uses: 6, effects: {heal: 4d8}}
  foes:
    - {from: brigand, count: 4, at: [8, 1]}
