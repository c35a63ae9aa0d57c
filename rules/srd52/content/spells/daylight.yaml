daylight:
  name: Daylight
  level: 3
  range: 60 ft
  area: cube 5 ft # the point that it spreads from
  effects: {zone: yes, light: {sunlight: 60 ft}, rounds: 1 hour, tags: [dispels_darkness]}
  tags: [evocation]
daylight-carried:
  name: Daylight (carried)
  level: 3
  target: self
  effects: {modifiers: {sunlight: 60 ft}, rounds: 1 hour, tags: [dispels_darkness]}
  tags: [evocation, beforehand]
