lightning-bolt:
  name: Lightning Bolt
  level: 3
  area: line 100 ft
  save: dex
  half: yes
  effects: {damage: 8d6 lightning, per_level: 1d6}
  tags: [evocation]
