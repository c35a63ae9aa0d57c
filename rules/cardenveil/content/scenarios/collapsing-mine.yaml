format: 1
ruleset: cardenveil
name: The collapsing mine
description: Get the wounded minstrel to daylight, past spiders, firedamp and falling rock.
map: |
  ##############################
  #.....####......####.....#...>
  #.....####..**..####.....#...>
  #...........**...........#...#
  #...........~~.......~~......#
  #.....####..~~..####.~~......#
  #.....####......####.....#####
  ##############################
terrain:
  - {from: [16, 3], to: [19, 4], element: toxic, obscured: true}
sides:
  party:
    - {from: rogue, at: [4, 3]}
    - {from: witch, at: [3, 4]}
    - from: minstrel
      at: [1, 3]
      current_hp: 75 %
      fatigue: 1
      conditions: [{condition: slowed, turns: fight}]
  foes:
    - {from: giant-spider, count: 2, hp: 100, at: [13, 1]}
    - {from: ooze, hp: 100, at: [22, 2]}
    - {from: basilisk, hp: 170, tokens: yes, at: [27, 3]}
objectives:
  - {reach: exit, by: Lisandre}
  - protect: Lisandre
hazards:
  - name: Rockfall
    from: [1, 1]
    to: [9, 6]
    at_round: 3
    every: 1
    save: acrobatics
    half: true
    effects: [damage: 3d6 bludgeoning]
  - name: Firedamp
    from: [16, 3]
    to: [19, 4]
    at_round: 4
    dc: 14
    save: acrobatics
    half: true
    effects: [damage: 4d6 fire]
