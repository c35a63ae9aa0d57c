chain-lightning:
  name: Chain Lightning
  level: 6
  range: 150 ft
  count: 4
  count_per_level: 1
  save: dex
  half: yes
  effects: {damage: 10d8 lightning}
  tags: [evocation]
  not_simulated: keeping the other targets within 30 feet of the first
