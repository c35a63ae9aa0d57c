antilife-shell:
  name: Antilife Shell
  level: 5
  area: emanation 10 ft
  target: enemies
  concentration: yes
  effects:
    zone: yes
    bars: both
    whom: {not: {target_is: [construct, undead]}}
    follows: yes
    rounds: 1 hour
    tags: [stops_blows, brittle]
  tags: [abjuration]
