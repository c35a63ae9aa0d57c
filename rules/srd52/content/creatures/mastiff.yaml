mastiff:
  name: Mastiff
  cr: 1/8
  type: beast
  ac: 12
  hp: 5
  speed: 40 ft
  stats: [13, 14, 12, 3, 12, 7]
  saves: {wis: 3}
  skills: {perception: 5}
  traits: [mount, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 3, damage: 1d6+1 piercing, on_hit: {inflict: prone, largest: medium}}
