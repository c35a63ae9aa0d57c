finger-of-death:
  name: Finger of Death
  level: 7
  range: 60 ft
  save: con
  half: yes
  effects: {damage: 7d8+30 necrotic}
  not_simulated: the zombie
