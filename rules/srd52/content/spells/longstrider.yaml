longstrider:
  name: Longstrider
  level: 1
  range: touch
  count_per_level: 1
  effects: {modifiers: {speed: 10 ft}, rounds: 1 hour}
  tags: [transmutation]
