greater-invisibility:
  name: Greater Invisibility
  level: 4
  range: touch
  target: ally
  concentration: yes
  effects: {inflict: invisible, rounds: 1 minute}
  tags: [illusion]
