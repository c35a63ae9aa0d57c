ray-of-frost:
  name: Ray of Frost
  level: 0
  range: 60 ft
  effects:
    - attack:
        damage: (tier)d8 cold
        on_hit: {modifiers: {speed: -10 ft}, until: source_starts}
  tags: [evocation]
