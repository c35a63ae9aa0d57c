bless:
  name: Bless
  level: 1
  range: 30 ft
  count: 3
  count_per_level: 1
  concentration: yes
  effects: {modifiers: {attack: 1d4, save: 1d4}, rounds: 1 minute}
  tags: [enchantment]
