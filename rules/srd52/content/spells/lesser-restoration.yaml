lesser-restoration:
  name: Lesser Restoration
  level: 2
  use: bonus_action
  range: touch
  effects:
    - one_of:
        - {name: Paralyzed, cure: paralyzed}
        - {name: Blinded, cure: blinded}
        - {name: Poisoned, cure: poisoned}
        - {name: Deafened, cure: deafened}
  tags: [abjuration]
