spare-the-dying:
  name: Spare the Dying
  level: 0
  range: (max(15, 30 * (tier - 1), 120 * (tier - 3))) ft # 15 feet, doubled at each tier
  target: ally
  effects: {special: stabilise}
  tags: [necromancy]
