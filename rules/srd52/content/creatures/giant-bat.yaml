giant-bat:
  name: Giant Bat
  cr: 1/4
  type: beast
  size: large
  ac: 13
  hp: 22
  speed: 10 ft
  fly: 60 ft
  stats: [15, 16, 11, 2, 12, 6]
  traits: {blindsight: 120 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d6+3 piercing}
