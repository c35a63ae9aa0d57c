banishment:
  name: Banishment
  level: 4
  range: 30 ft
  count_per_level: 1
  concentration: yes
  save: cha
  effects:
    - banish: yes
      inflict: incapacitated
      rounds: 1 minute
      for_good: {target_is: [aberration, celestial, elemental, fey, fiend]}
  tags: [abjuration]
