light:
  name: Light
  level: 0
  target: self
  effects: {modifiers: {illumination: 20 ft}, rounds: 1 hour}
  tags: [evocation, beforehand, no_somatic, exclusive: 1]
light-left-behind:
  name: Light (left behind)
  level: 0
  range: 5 ft
  area: cube 5 ft
  effects: {zone: yes, light: {bright: 20 ft}, rounds: 1 hour}
  tags: [evocation, no_somatic, exclusive: 1]
