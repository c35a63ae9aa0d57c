ruleset: srd35
map: |
  ..........
  ..........
  ..........
  ..........
sides:
  party:
    - {from: fighter, at: [1, 1]}
    - from: rogue
      at: [1, 2]
      powers:
        - {name: Stunning word, range: 30 ft, uses: 2, save: will, dc: 15, effects: {inflict: stunned}}
  foes:
    - {from: ogre, count: 2, at: [7, 1]}
