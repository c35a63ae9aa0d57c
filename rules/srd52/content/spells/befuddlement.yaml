befuddlement:
  name: Befuddlement
  level: 8
  range: 150 ft
  save: int
  half: yes
  effects: [damage: 10d12 psychic, special: befuddled]
  tags: [enchantment]
