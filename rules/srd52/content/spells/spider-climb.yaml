spider-climb:
  name: Spider Climb
  level: 2
  range: touch
  count_per_level: 1
  concentration: yes
  effects: {modifiers: {spider_climb: yes, climb: speed}, rounds: 1 hour}
  tags: [transmutation]
