protection-from-evil-and-good:
  name: Protection from Evil and Good
  level: 1
  range: touch
  concentration: yes
  effects:
    - modifiers:
        - attacked: disadvantage
          if: &outsider {target_is: [aberration, celestial, elemental, fey, fiend, undead]}
        - {condition_immunity: [charmed, frightened, dominated, possessed], if: *outsider}
        - {save: advantage, against: [charmed, frightened, dominated, possessed], if: *outsider}
      rounds: 10 minutes
  tags: [abjuration, beforehand, costly]
