harm:
  name: Harm
  level: 6
  range: 60 ft
  save: con
  half: yes
  effects: [damage: 14d6 necrotic, special: reduce_maximum]
  tags: [necromancy]
