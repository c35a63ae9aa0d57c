owl:
  name: Owl
  cr: 0
  type: beast
  size: tiny
  ac: 11
  hp: 1
  speed: 5 ft
  fly: 60 ft
  stats: [3, 13, 8, 2, 12, 7]
  skills: {perception: 5, stealth: 5}
  traits: [flyby, darkvision: 120 ft]
  attacks:
    - {name: Talons, to_hit: 3, damage: 1 slashing}
