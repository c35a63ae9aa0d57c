resilient-sphere:
  name: Resilient Sphere
  level: 4
  range: 30 ft
  target: enemy
  concentration: yes
  if: {target_size_at_most: large}
  save: dex
  effects: &sphere
    special: enclosed
    modifiers: [immunity: all, condition_immunity: all]
    rounds: 1 minute
  tags: [abjuration, unseen_targets]

resilient-sphere-ally:
  name: Resilient Sphere (ally)
  level: 4
  range: 30 ft
  target: ally
  concentration: yes
  if: {target_size_at_most: large}
  effects: *sphere
  tags: [abjuration]
