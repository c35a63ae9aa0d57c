format: 1
ruleset: srd52
name: The barrow road
description: Four level-5 heroes meet raiders, then ogres, and rest an hour before the barrow.
party:
  - {name: Brannoc, class: fighter, level: 5, species: dwarf, items: [potion of healing]}
  - {name: Ysolde, class: cleric, level: 5}
  - {name: Pim, class: wizard, level: 5, species: gnome}
  - {name: Vesna, class: warlock, level: 5, species: tiefling}
fights:
  - name: Raiders on the road
    map: |
      ..............
      ...#......~~..
      ..........~...
      .....o........
      ..............
      ......~~...#..
      ..o...~.......
      ..............
    places: [2, 3]
    foes:
      - {from: hobgoblin-captain, at: [13, 3]}
      - {from: hobgoblin-warrior, count: 4, at: [11, 3]}
      - {from: worg, count: 2, at: [9, 6]}
  - name: Ogres at the ford
    map: |
      ......ww......
      ..o...ww......
      ......~~......
      ......~~...#..
      ......~~......
      ...#..ww......
      ......ww..o...
      ......ww......
    places: [2, 3]
    foes:
      - {from: ogre, count: 3, at: [9, 1]}
  - rest: short
  - name: The barrow
    map: |
      ##############
      #............#
      #...#....#...#
      #............#
      #............#
      #...#....#...#
      #............#
      ##############
    places: [2, 3]
    foes:
      - {from: wight, count: 4, at: [11, 3]}
      - {from: ghoul, count: 4, at: [8, 4]}
      - {from: ghast, count: 4, at: [11, 6]}
