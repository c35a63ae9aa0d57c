pteranodon:
  name: Pteranodon
  cr: 1/4
  type: beast
  ac: 13
  hp: 13
  speed: 10 ft
  fly: 60 ft
  stats: [12, 15, 10, 2, 9, 5]
  skills: {perception: 1}
  traits: [flyby]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}
