hunters-mark:
  name: Hunter's Mark
  level: 1
  use: bonus_action
  range: 90 ft
  concentration: yes
  effects: {special: hunters_mark, rounds: 1 hour}
  tags: [divination, no_somatic]
