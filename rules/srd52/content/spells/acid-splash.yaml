acid-splash:
  name: Acid Splash
  level: 0
  range: 60 ft
  area: sphere 5 ft
  save: dex
  effects: {damage: (tier)d6 acid}
  tags: [evocation]
