hydra:
  name: Hydra
  cr: 8
  type: monstrosity
  size: huge
  ac: 15
  hp: 184
  speed: 40 ft
  swim: 40 ft
  initiative: 4
  stats: [20, 12, 20, 2, 10, 7]
  skills: {perception: 6}
  immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  traits: [reactive_heads, proficiency: 3, darkvision: 60 ft, multiple_heads: 5]
  attacks:
    - {name: Bite, to_hit: 8, damage: 1d10+5 piercing, reach: 10 ft}
  multiattack: 5 x Bite
