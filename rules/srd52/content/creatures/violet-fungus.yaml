violet-fungus:
  name: Violet Fungus
  cr: 1/4
  type: plant
  ac: 5
  hp: 18
  speed: 5 ft
  stats: [3, 1, 10, 1, 3, 1]
  immunities: [blinded, charmed, deafened, frightened]
  traits: {blindsight: 30 ft}
  attacks:
    - {name: Rotting Touch, to_hit: 2, damage: 1d8 necrotic, reach: 10 ft}
  multiattack: 2 x Rotting Touch
