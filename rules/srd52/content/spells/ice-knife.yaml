ice-knife:
  name: Ice Knife
  level: 1
  range: 60 ft
  effects:
    - attack: {damage: 1d10 piercing}
    - special: burst
      distance: 5 ft
      effects: {save: dex, failure: {damage: 2d6 cold, per_level: 1d6}}
  tags: [conjuration, no_verbal]
