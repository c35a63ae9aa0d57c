remove-curse:
  name: Remove Curse
  level: 3
  range: touch
  effects: {end: curses}
  tags: [abjuration]
