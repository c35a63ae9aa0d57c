owlbear:
  name: Owlbear
  description: A fast, heavy predator that climbs. CR 3.
  cr: 3
  type: monstrosity
  size: large
  ac: 13
  hp: 59
  speed: 40 ft
  climb: 40 ft
  stats: [20, 12, 17, 3, 12, 7]
  skills: {perception: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d8+5 slashing}
  multiattack: 2
