stone-shape:
  name: Stone Shape
  level: 4
  range: touch
  area: cube 5 ft # the floor in front of the wall
  target: allies
  effects: {tunnel: 5 ft}
  tags: [transmutation]
