enlarge-reduce:
  name: Enlarge
  level: 2
  range: 30 ft
  target: ally
  concentration: yes
  effects:
    - {resize: 1, rounds: 1 minute}
    - modifiers: [{check: advantage, save: advantage, which: str}, {damage: 1d4, needs: weapon}]
      rounds: 1 minute
  tags: [transmutation]

enlarge-reduce-reduce:
  name: Reduce
  level: 2
  range: 30 ft
  target: enemy
  concentration: yes
  save: con
  effects:
    - {resize: -1, rounds: 1 minute}
    - special: shrunken
      modifiers:
        - {check: disadvantage, save: disadvantage, which: str}
        - {damage: -1d4, needs: weapon}
      rounds: 1 minute
  tags: [transmutation]
