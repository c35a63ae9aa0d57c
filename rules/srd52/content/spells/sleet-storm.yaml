sleet-storm:
  name: Sleet Storm
  level: 3
  range: 150 ft
  area: cylinder 20 ft
  height: 40 ft
  concentration: yes
  effects:
    zone: [{save: dex, failure: [inflict: prone, special: break_concentration]}, cure: burning]
    difficult: yes
    obscured: yes
    rounds: 1 minute
  tags: [conjuration]
