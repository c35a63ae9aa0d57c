guiding-bolt:
  name: Guiding Bolt
  level: 1
  range: 120 ft
  effects:
    - attack:
        damage: 4d6 radiant
        per_level: 1d6
        on_hit: {modifiers: {attacked: advantage}, until: source_ends, ends: attacked}
  tags: [evocation]
