hellish-rebuke:
  name: Hellish Rebuke
  level: 1
  when: damaged
  range: 60 ft
  save: dex
  half: yes
  effects: {damage: 2d10 fire, per_level: 1d10}
  tags: [evocation]
