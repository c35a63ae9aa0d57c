private-sanctum:
  name: Private Sanctum
  level: 4
  range: 120 ft
  area: cube 100 ft
  area_per_level: 100 ft
  effects: {wall: opaque, tags: [seals_entry, seals_exit]}
  tags: [abjuration, beforehand, slow_to_cast]
