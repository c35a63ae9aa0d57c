passwall:
  name: Passwall
  level: 5
  range: 30 ft
  area: cube 5 ft # the floor in front of the wall
  target: allies
  effects: {tunnel: 20 ft, rounds: 1 hour}
  tags: [transmutation]
