foresight:
  name: Foresight
  level: 9
  range: touch
  effects:
    - modifiers: {attack: advantage, save: advantage, check: advantage, attacked: disadvantage}
      rounds: 8 hours
  tags: [divination, beforehand, slow_to_cast]
