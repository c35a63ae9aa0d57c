bat:
  name: Bat
  cr: 0
  type: beast
  size: tiny
  ac: 12
  hp: 1
  speed: 5 ft
  fly: 30 ft
  stats: [2, 15, 8, 2, 12, 4]
  traits: {blindsight: 60 ft}
  attacks:
    - {name: Bite, to_hit: 4, damage: 1 piercing}
