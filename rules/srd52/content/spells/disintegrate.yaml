disintegrate:
  name: Disintegrate
  level: 6
  range: 60 ft
  save: dex
  effects: [{damage: 10d6+40 force, per_level: 3d6}, special: turn_to_dust]
  tags: [transmutation]

disintegrate-force:
  name: Disintegrate (force)
  level: 6
  range: 60 ft
  effects: {dispel_ground: 9, spells_named: [Wall of Force, Forcecage, Resilient Sphere]}
  tags: [transmutation]
