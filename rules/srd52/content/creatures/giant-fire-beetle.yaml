giant-fire-beetle:
  name: Giant Fire Beetle
  cr: 0
  type: beast
  size: small
  ac: 13
  hp: 4
  climb: 30 ft
  stats: [8, 10, 12, 1, 7, 3]
  resistances: [fire]
  traits: {blindsight: 30 ft, illumination: 10 ft, dim_light: 20 ft}
  attacks:
    - {name: Bite, to_hit: 1, damage: 1 fire}
