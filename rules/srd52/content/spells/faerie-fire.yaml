faerie-fire:
  name: Faerie Fire
  level: 1
  range: 60 ft
  area: cube 20 ft
  concentration: yes
  save: dex
  effects: [cure: invisible, {modifiers: {attacked: advantage}, rounds: 1 minute}]
  tags: [evocation]
  not_simulated: foiling later invisibility and hiding
