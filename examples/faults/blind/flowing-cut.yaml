format: 1
ruleset: cardenveil
name: The customs house
map: |
  ..............
  ...#......#...
  ..............
  ......~~......
  ...#..~~..#...
  ..............
abilities:
  Flowing cut:
    cost: 9 spades
    stat: agility
    effects:
      - attack: weapon
      - {draw: 1, on_self: true}
      - {regain: action, on_self: true}
sides:
  party:
    - {from: knight, at: [2, 2]}
    - {from: rogue, at: [2, 3], abilities: [pounce, vault, Flowing cut, sidestep]}
  foes:
    - {from: warlord, at: [12, 2]}
    - {from: guard, at: [11, 3]}
    - {from: archer, at: [13, 4]}
