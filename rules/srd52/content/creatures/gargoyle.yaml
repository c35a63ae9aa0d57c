gargoyle:
  name: Gargoyle
  cr: 2
  type: elemental
  ac: 15
  hp: 67
  fly: 60 ft
  initiative: 2
  stats: [15, 11, 16, 6, 11, 7]
  skills: {stealth: 4}
  immunities: [poison, exhaustion, petrified, poisoned]
  traits: [flyby, darkvision: 60 ft]
  attacks:
    - {name: Claw, to_hit: 4, damage: 2d4+2 slashing}
  multiattack: 2 x Claw
