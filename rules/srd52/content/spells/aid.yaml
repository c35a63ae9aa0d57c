aid:
  name: Aid
  level: 2
  range: 30 ft
  count: 3
  effects: {raise_maximum: 5, per_level: 5, rounds: 8 hours}
  tags: [abjuration, beforehand]
