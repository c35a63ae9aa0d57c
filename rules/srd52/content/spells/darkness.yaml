darkness:
  name: Darkness
  level: 2
  range: 60 ft
  area: sphere 15 ft
  concentration: yes
  effects: {zone: yes, obscured: yes, rounds: 10 minutes}
  tags: [evocation]
