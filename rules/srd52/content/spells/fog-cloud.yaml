fog-cloud:
  name: Fog Cloud
  level: 1
  range: 120 ft
  area: sphere 20 ft
  area_per_level: 20 ft
  concentration: yes
  effects: {zone: yes, obscured: yes, rounds: 1 hour, tags: [gas, fog]}
  tags: [conjuration]
