badger:
  name: Badger
  cr: 0
  type: beast
  size: tiny
  ac: 11
  hp: 5
  speed: 20 ft
  burrow: 5 ft
  stats: [10, 11, 16, 2, 12, 5]
  skills: {perception: 3}
  resistances: [poison]
  traits: {darkvision: 30 ft}
  attacks:
    - {name: Bite, to_hit: 2, damage: 1 piercing}
