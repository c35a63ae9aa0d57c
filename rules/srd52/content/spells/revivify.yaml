revivify:
  name: Revivify
  level: 3
  range: touch
  effects: {special: revive}
  tags: [necromancy, costly]
