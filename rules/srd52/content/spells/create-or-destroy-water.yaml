create-or-destroy-water:
  name: Create or Destroy Water
  level: 1
  range: 30 ft
  area: cube 30 ft
  area_per_level: 5 ft
  effects: {disperse: fog}
  tags: [transmutation]

create-or-destroy-water-rain:
  from: create-or-destroy-water
  name: Create or Destroy Water (rain)
  level: 1
  target: allies
  effects: {cure: burning}
