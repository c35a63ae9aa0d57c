giant-owl:
  name: Giant Owl
  cr: 1/4
  type: celestial
  size: large
  ac: 12
  hp: 19
  speed: 5 ft
  fly: 60 ft
  stats: [13, 15, 12, 10, 14, 10]
  saves: {wis: 4}
  skills: {perception: 6, stealth: 6}
  resistances: [necrotic, radiant]
  traits: [flyby, darkvision: 120 ft]
  attacks:
    - {name: Talons, to_hit: 4, damage: 1d10+2 slashing}
