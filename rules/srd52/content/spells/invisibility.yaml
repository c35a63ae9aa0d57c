invisibility:
  name: Invisibility
  level: 2
  range: touch
  target: ally
  count_per_level: 1
  concentration: yes
  effects: {inflict: invisible, rounds: 1 hour, ends: [attacking, casting, harming]}
  tags: [illusion]
