chill-touch:
  name: Chill Touch
  level: 0
  range: touch
  effects:
    - attack: {damage: (tier)d10 necrotic, on_hit: {special: no_healing, until: source_ends}}
  tags: [necromancy]
