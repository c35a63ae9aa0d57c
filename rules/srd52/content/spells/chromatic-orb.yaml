chromatic-orb:
  name: Chromatic Orb
  level: 1
  range: 90 ft
  count: 2
  count_per_level: 1
  chain: 30 ft
  effects:
    - attack: {damage: 3d8 acid or cold or fire or lightning or poison or thunder, per_level: 1d8}
  tags: [evocation, leaps]
