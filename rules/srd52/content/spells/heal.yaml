heal:
  name: Heal
  level: 6
  range: 60 ft
  effects: [{heal: 70, per_level: 10}, cure: blinded, cure: deafened, cure: poisoned]
