protection-from-poison:
  name: Protection from Poison
  level: 2
  range: touch
  effects:
    - cure: poisoned
    - {modifiers: [resistance: poison, {save: advantage, against: poisoned}], rounds: 1 hour}
  tags: [abjuration, beforehand]
