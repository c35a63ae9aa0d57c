maze:
  name: Maze
  level: 8
  range: 60 ft
  target: enemy
  concentration: yes
  effects:
    - banish: yes
      rounds: 10 minutes
      effects: {check: int, skill: investigation, dc: 20, success: end}
  tags: [conjuration]
