axe-beak:
  name: Axe Beak
  cr: 1/4
  type: monstrosity
  size: large
  ac: 11
  hp: 19
  speed: 50 ft
  stats: [14, 12, 12, 2, 10, 5]
  traits: [mount]
  attacks:
    - {name: Beak, to_hit: 4, damage: 1d6+2 slashing}
