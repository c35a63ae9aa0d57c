feather-fall:
  name: Feather Fall
  level: 1
  use: reaction
  when: ally_falls
  target: ally
  range: 60 ft
  effects: {special: slowed_fall, distance: 60 ft}
  tags: [transmutation, no_somatic]
