giant-badger:
  name: Giant Badger
  cr: 1/4
  type: beast
  ac: 13
  hp: 15
  burrow: 10 ft
  stats: [13, 10, 17, 2, 12, 5]
  skills: {perception: 3}
  resistances: [poison]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 3, damage: 2d4+1 piercing}
