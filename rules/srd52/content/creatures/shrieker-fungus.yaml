shrieker-fungus:
  name: Shrieker Fungus
  cr: 0
  type: plant
  ac: 5
  hp: 13
  speed: 5 ft
  stats: [1, 1, 10, 1, 3, 1]
  immunities: [blinded, charmed, deafened, frightened]
  traits: {blindsight: 30 ft}
