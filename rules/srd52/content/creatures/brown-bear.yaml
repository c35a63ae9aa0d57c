brown-bear:
  name: Brown Bear
  cr: 1
  type: beast
  size: large
  ac: 11
  hp: 22
  speed: 40 ft
  climb: 30 ft
  stats: [17, 12, 15, 2, 13, 7]
  skills: {perception: 3}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d8+3 piercing}
    - {name: Claw, to_hit: 5, damage: 1d4+3 slashing, on_hit: {inflict: prone, largest: large}}
  multiattack: [Bite, Claw]
