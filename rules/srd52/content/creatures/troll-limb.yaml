troll-limb:
  name: Troll Limb
  cr: 1/2
  type: giant
  size: small
  ac: 13
  hp: 14
  speed: 20 ft
  stats: [18, 12, 10, 1, 9, 1]
  traits:
    - regeneration_stopped_by_acid
    - regeneration_stopped_by_fire
    - regeneration: 5
    - darkvision: 60 ft
  attacks:
    - {name: Rend, to_hit: 6, damage: 2d4+4 slashing}
