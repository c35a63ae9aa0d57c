harpy:
  name: Harpy
  cr: 1
  type: monstrosity
  ac: 11
  hp: 38
  speed: 20 ft
  fly: 40 ft
  stats: [12, 13, 12, 7, 10, 13]
  attacks:
    - {name: Claw, to_hit: 3, damage: 2d4+1 slashing}
  not_simulated: [Luring Song]
