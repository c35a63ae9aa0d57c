wolf:
  name: Wolf
  cr: 1/4
  type: beast
  ac: 12
  hp: 11
  speed: 40 ft
  stats: [14, 15, 12, 3, 12, 6]
  skills: {perception: 5, stealth: 4}
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, on_hit: {inflict: prone, largest: medium}}
