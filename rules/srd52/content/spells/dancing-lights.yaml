dancing-lights:
  name: Dancing Lights
  level: 0
  range: 120 ft
  area: cube 20 ft # a light at each corner
  concentration: yes
  effects: {zone: yes, light: {dim: 10 ft}, rounds: 1 minute}
  tags: [illusion]
  not_simulated: moving the lights, other than by casting it again
