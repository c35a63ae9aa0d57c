regenerate:
  name: Regenerate
  level: 7
  range: touch
  effects: [heal: 4d8+15, {modifiers: [], rounds: 1 hour, effects: {heal: 1}}]
  tags: [transmutation, beforehand, slow_to_cast]
