dancing-lights:
  name: Dancing Lights
  level: 0
  range: 120 ft
  area: cube 20 ft # a light at each corner
  concentration: yes
  effects:
    - {zone: yes, light: {dim: 10 ft}, rounds: 1 minute}
    - on_self: yes
      rounds: 1 minute
      powers: {name: Move the lights, use: bonus_action, from_zone: yes, range: 60 ft, area: cube 20 ft, effects: move_zone}
  tags: [illusion]
