hypnotic-pattern:
  name: Hypnotic Pattern
  level: 3
  range: 120 ft
  area: cube 30 ft
  concentration: yes
  save: wis
  effects:
    - {inflict: charmed, rounds: 1 minute, ends: damage, tags: [helped_off]}
    - {inflict: incapacitated, rounds: 1 minute, tags: [while_charmed]}
    - {special: no_speed, rounds: 1 minute, tags: [while_charmed]}
  tags: [illusion, no_verbal]
