wall-of-stone:
  name: Wall of Stone
  level: 5
  range: 120 ft
  area: wall 100 ft
  height: 10 ft
  concentration: yes
  effects: {wall: solid, ac: 15, hp: 180, save: dex, rounds: 10 minutes}
  tags: [evocation]

wall-of-stone-ring:
  from: wall-of-stone
  name: Wall of Stone (ring)
  level: 5
  area: ring 20 ft
