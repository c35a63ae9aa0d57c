death-ward:
  name: Death Ward
  level: 4
  range: touch
  effects: {special: death_ward, rounds: 8 hours}
  tags: [abjuration, beforehand]
