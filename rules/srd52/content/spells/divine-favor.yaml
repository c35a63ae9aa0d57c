divine-favor:
  name: Divine Favor
  level: 1
  use: bonus_action
  effects:
    modifiers: {damage: 1d4, types: radiant, needs: weapon, if: {not: unarmed_strike}}
    rounds: 1 minute
  tags: [transmutation]
