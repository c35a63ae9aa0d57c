color-spray:
  name: Color Spray
  level: 1
  area: cone 15 ft
  save: con
  effects: {inflict: blinded, until: source_ends}
  tags: [illusion]
