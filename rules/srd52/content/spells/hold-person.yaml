hold-person:
  name: Hold Person
  level: 2
  range: 60 ft
  count_per_level: 1
  concentration: yes
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
  tags: [enchantment]
