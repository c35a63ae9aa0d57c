darkvision:
  name: Darkvision
  level: 2
  range: touch
  target: ally
  effects: {modifiers: {darkvision: 150 ft}, rounds: 8 hours}
  tags: [transmutation, beforehand]
