incendiary-cloud:
  name: Incendiary Cloud
  level: 8
  range: 150 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    - &embers {save: dex, half: yes, failure: {damage: 10d8 fire}}
    - zone: *embers
      when: [entering, turn_end]
      obscured: yes
      drifts: 10 ft
      steered: yes
      rounds: 1 minute
      tags: [gas]
  tags: [conjuration]
