spike-growth:
  name: Spike Growth
  level: 2
  range: 150 ft
  area: sphere 20 ft
  height: ground
  concentration: yes
  effects: {zone: {damage: 2d4 piercing}, when: moving, each_time: yes, difficult: yes, rounds: 10 minutes}
  tags: [transmutation]
