counterspell:
  name: Counterspell
  level: 3
  when: enemy_casts
  range: 60 ft
  effects: {save: con, failure: negate}
  tags: [abjuration, no_verbal]
