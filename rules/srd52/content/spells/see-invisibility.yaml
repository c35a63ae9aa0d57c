see-invisibility:
  name: See Invisibility
  level: 2
  target: self
  effects: {modifiers: {see_invisible: 1000 ft}, rounds: 1 hour}
  tags: [divination, beforehand]
