tiny-hut:
  name: Tiny Hut
  level: 3
  area: emanation 10 ft
  target: allies
  effects:
    - zone: yes
      bars: entry
      whom: &outsiders {not: target_is_ally}
      rounds: 8 hours
      tags: {stops_missiles: yes, stops_blows: yes, stops_spells: 3}
    - {wall: opaque, whom: *outsiders, rounds: 8 hours}
    - zone: yes
      whom: target_is_user
      inside: {modifiers: [], afterwards: end_zone}
      rounds: 8 hours
  tags: [evocation, beforehand, slow_to_cast]
