fire-shield:
  name: Fire Shield
  level: 4
  effects:
    - one_of:
        - name: Warm
          special: backlash
          modifiers: [resistance: cold, illumination: 10 ft]
          effects: {damage: 2d8 fire}
          rounds: 10 minutes
        - name: Chill
          special: backlash
          modifiers: [resistance: fire, illumination: 10 ft]
          effects: {damage: 2d8 cold}
          rounds: 10 minutes
  tags: [evocation, beforehand]
