ray-of-sickness:
  name: Ray of Sickness
  level: 1
  range: 60 ft
  effects:
    - attack:
        damage: 2d8 poison
        per_level: 1d8
        on_hit: {inflict: poisoned, until: source_ends}
  tags: [necromancy]
