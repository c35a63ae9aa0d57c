dire-wolf:
  name: Dire Wolf
  cr: 1
  type: beast
  size: large
  ac: 14
  hp: 22
  speed: 50 ft
  stats: [17, 15, 15, 3, 12, 7]
  skills: {perception: 5, stealth: 4}
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d10+3 piercing, on_hit: {inflict: prone, largest: large}}
