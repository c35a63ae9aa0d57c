mass-heal:
  name: Mass Heal
  level: 9
  area: emanation 60 ft
  target: allies
  effects: [{heal: 700, shared: yes}, cure: blinded, cure: deafened, cure: poisoned]
  tags: [abjuration]
