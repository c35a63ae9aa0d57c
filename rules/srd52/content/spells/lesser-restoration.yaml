lesser-restoration:
  name: Lesser Restoration
  level: 2
  use: bonus_action
  range: touch
  effects: [cure: blinded, cure: deafened, cure: paralyzed, cure: poisoned]
  not_simulated: ending only one of the conditions
