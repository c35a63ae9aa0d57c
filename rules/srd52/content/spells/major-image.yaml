major-image:
  name: Major Image
  level: 3
  range: 120 ft
  area: cube 20 ft
  target: allies
  concentration: yes
  effects:
    - wall: opaque
      whom: {not: target_is_ally}
      dc: 8 + proficiency + mod
      rounds: 10 minutes
      tags: [illusory]
    - on_self: yes
      rounds: 10 minutes
      powers: {name: Major Image (move), range: 120 ft, area: cube 20 ft, target: allies, effects: move_zone}
  tags: [illusion]
