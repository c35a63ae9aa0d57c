heroes-feast:
  name: Heroes' Feast
  level: 6
  range: 30 ft
  count: 12
  effects:
    - {raise_maximum: 2d10, rounds: 24 hours}
    - modifiers: [resistance: poison, condition_immunity: [frightened, poisoned]]
      rounds: 24 hours
  tags: [conjuration, beforehand, slow_to_cast, undispellable, costly]
