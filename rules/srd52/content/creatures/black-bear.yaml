black-bear:
  name: Black Bear
  cr: 1/2
  type: beast
  ac: 11
  hp: 19
  climb: 30 ft
  swim: 30 ft
  stats: [15, 12, 14, 2, 12, 7]
  skills: {perception: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d6+2 slashing}
  multiattack: 2 x Rend
