tiger:
  name: Tiger
  cr: 1
  type: beast
  size: large
  ac: 13
  hp: 30
  speed: 40 ft
  stats: [17, 16, 14, 3, 12, 8]
  skills: {perception: 3, stealth: 7}
  traits: [nimble_escape, darkvision: 60 ft]
  attacks:
    - {name: Rend, to_hit: 5, damage: 2d6+3 slashing, on_hit: {inflict: prone, largest: large}}
