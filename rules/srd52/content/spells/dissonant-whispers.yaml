dissonant-whispers:
  name: Dissonant Whispers
  level: 1
  range: 60 ft
  save: wis
  half: yes
  effects: [{damage: 3d6 psychic, per_level: 1d6}, special: driven_back]
  tags: [enchantment, no_somatic]
