cat:
  name: Cat
  cr: 0
  type: beast
  size: tiny
  ac: 12
  hp: 2
  speed: 40 ft
  climb: 40 ft
  stats: [3, 15, 10, 3, 12, 7]
  saves: {dex: 4}
  skills: {perception: 3, stealth: 4}
  traits: [jumper, darkvision: 60 ft]
  attacks:
    - {name: Scratch, to_hit: 4, damage: 1 slashing}
