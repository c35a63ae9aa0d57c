gelatinous-cube:
  name: Gelatinous Cube
  cr: 2
  type: ooze
  size: large
  ac: 6
  hp: 63
  speed: 15 ft
  stats: [14, 3, 20, 1, 6, 1]
  immunities: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]
  traits: {blindsight: 60 ft}
  attacks:
    - {name: Pseudopod, to_hit: 4, damage: 3d6+2 acid}
  not_simulated: [Transparent, Engulf]
