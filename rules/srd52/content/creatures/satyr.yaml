satyr:
  name: Satyr
  cr: 1/2
  type: fey
  ac: 13
  hp: 31
  speed: 40 ft
  stats: [12, 16, 11, 12, 10, 14]
  skills: {perception: 2, performance: 6, stealth: 5}
  traits: [magic_resistance]
  attacks:
    - {name: Hooves, to_hit: 5, damage: 1d4+3 bludgeoning, on_hit: {push: 10 ft, largest: medium}}
  powers:
    - {name: Mockery, range: 90 ft, save: wis, dc: 12, effects: {damage: 1d6+2 psychic}}
