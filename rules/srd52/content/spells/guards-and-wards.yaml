guards-and-wards:
  name: Guards and Wards
  level: 6
  area: emanation 20 ft
  target: enemies
  effects: {wall: opaque, whom: {not: target_is_ally}}
  tags: [abjuration, beforehand, slow_to_cast]
  not_simulated: all but the fog, which fills the whole ward; draw its locks, webs and clouds on the map
