continual-flame:
  name: Continual Flame
  level: 2
  range: touch
  target: ally
  effects: {modifiers: {illumination: 20 ft}}
  tags: [evocation, beforehand, costly]
