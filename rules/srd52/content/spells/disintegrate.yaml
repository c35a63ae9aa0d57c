disintegrate:
  name: Disintegrate
  level: 6
  range: 60 ft
  save: dex
  effects: {damage: 10d6+40 force, per_level: 3d6}
  not_simulated: turning a creature to dust at 0 hit points
