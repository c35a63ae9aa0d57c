jump:
  name: Jump
  level: 1
  use: bonus_action
  range: touch
  target: ally
  count_per_level: 1
  effects: {special: springy, rounds: 1 minute}
  tags: [transmutation]
