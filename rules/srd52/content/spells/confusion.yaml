confusion:
  name: Confusion
  level: 4
  range: 90 ft
  area: sphere 10 ft
  area_per_level: 5 ft
  concentration: yes
  save: wis
  effects: {special: confused, rounds: 1 minute, repeats_save: turn_end}
  tags: [enchantment]
