web:
  name: Web
  level: 2
  range: 60 ft
  area: cube 20 ft
  concentration: yes
  effects:
    - zone: {save: dex, failure: {inflict: restrained, rounds: 1 hour, tags: [escapable]}}
      difficult: yes
      rounds: 1 hour
  not_simulated: burning it
