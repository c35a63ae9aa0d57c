true-strike:
  name: True Strike
  level: 0
  range: 600 ft # as far as its weapon carries
  effects: {true_strike: mod, count: tier - 1}
  tags: [divination, no_verbal]
