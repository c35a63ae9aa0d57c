heal:
  name: Heal
  level: 6
  range: 60 ft
  effects:
    - {heal: 70, per_level: 10}
    - all_of: [cure: blinded, cure: deafened, cure: poisoned, cure: befuddled]
  tags: [abjuration]
