forcecage:
  name: Forcecage
  level: 7
  range: 100 ft
  area: cube 20 ft
  concentration: yes
  effects: {wall: bars, save: cha, rounds: 1 hour, tags: [seals_exit]}
  tags: [evocation, undispellable]

forcecage-box:
  from: forcecage
  name: Forcecage (box)
  level: 7
  area: ring 15 ft # around a 10-foot square
  effects: {wall: invisible, save: cha, rounds: 1 hour, tags: [seals_exit]}
