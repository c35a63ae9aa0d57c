faerie-fire:
  name: Faerie Fire
  level: 1
  range: 60 ft
  area: cube 20 ft
  concentration: yes
  save: dex
  effects:
    modifiers: [{attacked: advantage, if: target_sees_user}, {dim_light: 10 ft, outlined: yes}]
    rounds: 1 minute
  tags: [evocation, no_somatic]
