baboon:
  name: Baboon
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 3
  climb: 30 ft
  stats: [8, 14, 11, 4, 12, 6]
  traits: [pack_tactics]
  attacks:
    - {name: Bite, to_hit: 1, damage: 1d4-1 piercing}
