sunburst:
  name: Sunburst
  level: 8
  range: 150 ft
  area: sphere 60 ft
  save: con
  half: yes
  effects:
    - damage: 12d6 radiant
    - {inflict: blinded, rounds: 1 minute, repeats_save: turn_end}
    - disperse: darkness
  tags: [evocation]
