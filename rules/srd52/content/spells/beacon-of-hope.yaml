beacon-of-hope:
  name: Beacon of Hope
  level: 3
  area: emanation 30 ft
  target: allies
  concentration: yes
  effects: {special: hopeful, modifiers: {save: advantage, which: wis}, rounds: 1 minute}
  tags: [abjuration]
