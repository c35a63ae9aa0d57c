plant-growth:
  name: Plant Growth
  level: 3
  range: 150 ft
  area: sphere 30 ft # the rest of its 100 feet is left out, as its caster may
  height: ground
  effects: {zone: yes, thick: yes}
  tags: [transmutation]

plant-growth-whole:
  from: plant-growth
  name: Plant Growth (100 ft)
  level: 3
  area: sphere 100 ft
