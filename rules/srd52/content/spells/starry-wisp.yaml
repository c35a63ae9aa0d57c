starry-wisp:
  name: Starry Wisp
  level: 0
  range: 60 ft
  effects:
    attack:
      damage: (tier)d8 radiant
      on_hit: {modifiers: {dim_light: 10 ft, outlined: yes}, until: source_ends}
  tags: [evocation]
