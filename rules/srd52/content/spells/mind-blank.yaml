mind-blank:
  name: Mind Blank
  level: 8
  range: touch
  effects:
    - cure: charmed
    - modifiers: [immunity: psychic, condition_immunity: [charmed, dominated, tracked]]
      rounds: 24 hours
  tags: [abjuration, beforehand]
