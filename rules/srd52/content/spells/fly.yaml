fly:
  name: Fly
  level: 3
  range: touch
  count_per_level: 1
  concentration: yes
  effects: {modifiers: {fly: 60 ft, hover: yes}, rounds: 10 minutes}
  tags: [transmutation]
