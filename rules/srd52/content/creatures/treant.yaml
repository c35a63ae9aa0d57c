treant:
  name: Treant
  cr: 9
  type: plant
  size: huge
  ac: 16
  hp: 138
  initiative: 3
  stats: [23, 8, 21, 12, 16, 12]
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  traits: {proficiency: 4}
  attacks:
    - {name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning}
    - {name: Hail of Bark, to_hit: 10, damage: 4d10+6 piercing, range: 180 ft}
  multiattack: 2 x Slam
  not_simulated: [Siege Monster, Animate Trees]
