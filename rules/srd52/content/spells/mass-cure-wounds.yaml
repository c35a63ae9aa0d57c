mass-cure-wounds:
  name: Mass Cure Wounds
  level: 5
  range: 60 ft
  area: sphere 30 ft
  target: allies
  effects: {heal: 5d8 + mod, per_level: 1d8}
  not_simulated: the limit of six targets
