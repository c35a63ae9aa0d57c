inflict-wounds:
  name: Inflict Wounds
  level: 1
  range: touch
  save: con
  half: yes
  effects: {damage: 2d10 necrotic, per_level: 1d10}
  tags: [necromancy]
