minor-illusion:
  name: Minor Illusion
  level: 0
  range: 30 ft
  area: cube 5 ft
  target: allies
  effects:
    - {end_zone: yes, on_self: yes}
    - {wall: opaque, whom: {not: target_is_ally}, dc: 8 + proficiency + mod, rounds: 1 minute, tags: [illusory]}
  tags: [illusion, no_verbal]
