chain-lightning:
  name: Chain Lightning
  level: 6
  range: 150 ft
  count: 4
  count_per_level: 1
  chain: 30 ft
  save: dex
  half: yes
  effects: {damage: 10d8 lightning}
  tags: [evocation]
