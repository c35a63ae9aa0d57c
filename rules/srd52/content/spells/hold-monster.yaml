hold-monster:
  name: Hold Monster
  level: 5
  range: 90 ft
  count_per_level: 1
  concentration: yes
  save: wis
  effects: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
  tags: [enchantment]
