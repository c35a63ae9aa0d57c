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
  tags: [transmutation, ignores_cover]
  not_simulated: the fissures, and the collapse of structures
