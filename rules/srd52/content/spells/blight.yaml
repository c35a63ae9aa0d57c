blight:
  name: Blight
  level: 4
  range: 30 ft
  effects:
    - save: con
      if: {not: {target_is: plant}}
      half: yes
      failure: {damage: 8d8 necrotic, per_level: 1d8}
    - {damage: 8d8 necrotic, per_level: 1d8, if: {target_is: plant}}
  tags: [necromancy]
