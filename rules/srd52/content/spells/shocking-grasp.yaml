shocking-grasp:
  name: Shocking Grasp
  level: 0
  range: touch
  effects:
    - attack:
        damage: (tier)d8 lightning
        on_hit: {special: no_opportunity_attacks, until: target_starts}
  tags: [evocation]
