mind-spike:
  name: Mind Spike
  level: 2
  range: 120 ft
  concentration: yes
  save: wis
  half: yes
  effects: [{damage: 3d8 psychic, per_level: 1d8}, {special: tracked, rounds: 1 hour}]
  tags: [divination, no_verbal]
