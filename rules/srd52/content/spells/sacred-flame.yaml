sacred-flame:
  name: Sacred Flame
  level: 0
  range: 60 ft
  save: dex
  effects: {damage: (tier)d8 radiant}
  tags: [evocation, ignores_cover]
