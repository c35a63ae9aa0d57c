vulture:
  name: Vulture
  cr: 0
  type: beast
  ac: 10
  hp: 5
  speed: 10 ft
  fly: 50 ft
  stats: [7, 10, 13, 2, 12, 4]
  skills: {perception: 3}
  traits: [pack_tactics]
  attacks:
    - {name: Beak, to_hit: 2, damage: 1d4 piercing}
