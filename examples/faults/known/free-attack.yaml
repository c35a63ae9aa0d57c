ruleset: srd52
map: |
  ..........
  ..........
  ..........
  ..........
sides:
  party:
    - from: fighter-1
      at: [1, 1]
      powers: [{name: Quick jab, use: free_action, effects: {attack: Greatsword}}]
    - {from: cleric-1, at: [1, 2]}
  foes:
    - {from: goblin-warrior, count: 3, at: [8, 1]}
