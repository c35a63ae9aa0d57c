true-seeing:
  name: True Seeing
  level: 6
  range: touch
  target: ally
  effects: {modifiers: {truesight: 120 ft}, rounds: 1 hour}
  tags: [divination, beforehand]
