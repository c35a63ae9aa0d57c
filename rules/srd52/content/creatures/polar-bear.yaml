polar-bear:
  name: Polar Bear
  cr: 2
  type: beast
  size: large
  ac: 12
  hp: 42
  speed: 40 ft
  swim: 40 ft
  stats: [20, 14, 16, 2, 13, 7]
  skills: {perception: 5, stealth: 4}
  resistances: [cold]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 1d8+5 slashing}
  multiattack: 2 x Rend
