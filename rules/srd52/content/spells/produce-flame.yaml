produce-flame:
  name: Produce Flame
  level: 0
  use: bonus_action
  effects:
    - rounds: 10 minutes
      modifiers: {illumination: 20 ft}
      powers:
        - {name: Produce Flame (hurl), range: 60 ft, effects: {attack: {damage: (tier)d8 fire}}}
  tags: [conjuration, beforehand]
