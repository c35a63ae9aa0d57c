crab:
  name: Crab
  cr: 0
  type: beast
  size: tiny
  ac: 11
  hp: 3
  speed: 20 ft
  swim: 20 ft
  stats: [6, 11, 12, 1, 8, 2]
  skills: {stealth: 2}
  traits: {blindsight: 30 ft}
  attacks:
    - {name: Claw, to_hit: 2, damage: 1 bludgeoning}
