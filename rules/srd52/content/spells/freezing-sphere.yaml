freezing-sphere:
  name: Freezing Sphere
  level: 6
  range: 300 ft
  area: sphere 60 ft
  effects: &burst
    - {save: con, half: yes, failure: {damage: 10d6 cold, per_level: 1d6}}
    - zone: {inflict: restrained, dc: 8 + proficiency + mod, rounds: 1 minute, tags: [escapable]}
      when: appearing
      size: 30 ft
      whom: target_in_water
      rounds: 0
    - {ground: dry, size: 30 ft, rounds: 1 minute}
  tags: [evocation]

freezing-sphere-held:
  name: Freezing Sphere (held)
  level: 6
  range: touch
  target: ally
  effects:
    rounds: 1 minute
    powers: {name: Throw the globe, uses: 1, range: 40 ft, area: sphere 60 ft, effects: *burst}
  tags: [evocation]
