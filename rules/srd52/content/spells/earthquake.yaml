earthquake:
  name: Earthquake
  level: 8
  range: 500 ft
  area: sphere 100 ft
  height: ground
  concentration: yes
  effects:
    - &tremor {save: dex, failure: [inflict: prone, special: break_concentration]}
    - {zone: *tremor, when: user_turn_end, difficult: yes, rounds: 1 minute}
    - fissures: 6
  tags: [transmutation, ignores_cover]
