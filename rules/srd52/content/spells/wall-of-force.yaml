wall-of-force:
  name: Wall of Force
  level: 5
  range: 120 ft
  area: ring 20 ft # the dome
  concentration: yes
  effects: {wall: invisible, rounds: 10 minutes}
  tags: [evocation, undispellable]

wall-of-force-flat:
  from: wall-of-force
  name: Wall of Force (flat)
  level: 5
  area: wall 100 ft
  height: 10 ft
