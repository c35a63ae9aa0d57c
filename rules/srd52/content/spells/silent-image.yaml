silent-image:
  name: Silent Image
  level: 1
  range: 60 ft
  area: cube 15 ft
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
      powers: {name: Silent Image (move), range: 60 ft, area: cube 15 ft, target: allies, effects: move_zone}
  tags: [illusion]
