ruleset: chroniques
map: |
  ..........
  ..........
  ..........
attacks:
  Elven sword: {ability: str, damage: 1d10 slashing or piercing}
sides:
  party:
    - {from: warrior, at: [1, 1], weapons: [Elven sword, long_sword]}
  foes:
    - {from: brigand, count: 2, at: [8, 1]}
