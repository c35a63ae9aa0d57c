hex:
  name: Hex
  level: 1
  use: bonus_action
  range: 90 ft
  concentration: yes
  effects: {special: hex, rounds: 1 hour}
  tags: [enchantment]
