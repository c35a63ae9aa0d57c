goodberry:
  name: Goodberry
  level: 1
  effects:
    - powers:
        - {name: Eat a Berry, use: bonus_action, spell: no, uses: 10, range: touch, effects: {heal: 1}}
      rounds: 24 hours
  tags: [conjuration, beforehand]
