wall-of-ice:
  name: Wall of Ice
  level: 6
  range: 120 ft
  area: wall 100 ft
  height: 10 ft
  concentration: yes
  effects: &ice
    - {save: dex, half: yes, failure: {damage: 10d6 cold, per_level: 2d6}}
    - wall: solid
      ac: 12
      hp: 30
      immunities: cold
      vulnerabilities: fire
      rounds: 10 minutes
      leaves:
        zone: {save: con, half: yes, failure: {damage: 5d6 cold, per_level: 1d6}}
        when: entering
        rounds: 10 minutes
  tags: [evocation, ignores_cover]

wall-of-ice-dome:
  name: Wall of Ice (dome)
  level: 6
  range: 120 ft
  area: ring 20 ft
  concentration: yes
  effects: *ice
  tags: [evocation, ignores_cover]
