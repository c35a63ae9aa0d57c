water-walk:
  name: Water Walk
  level: 3
  range: 30 ft
  count: 10
  effects: {special: water_walking, rounds: 1 hour}
  tags: [transmutation, beforehand]
