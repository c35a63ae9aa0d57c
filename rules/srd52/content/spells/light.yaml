light:
  name: Light
  level: 0
  target: self
  effects: {modifiers: {illumination: 20 ft}, rounds: 1 hour}
  tags: [evocation, beforehand, no_somatic]
  not_simulated: lighting an object that the caster does not carry
