format: 1
ruleset: srd35
name: The hill fort gate
map: |
  ..............
  ...#......o...
  ...#..........
  .......~~.....
  .......~~.o...
  ..............
spells:
  ember darts:
    name: Ember darts
    level: 3
    uses: 1
    range: 60 ft
    count: level
    distinct: no
    tags: [verbal, somatic]
    effects: {damage: (level)d6 fire}
sides:
  party:
    - {from: fighter, at: [4, 3]}
    - {from: rogue, at: [3, 4]}
    - from: wizard
      at: [1, 3]
      powers: []
      spells: [magic_missile, mage_armour, burning_hands, scorching_ray, ember darts]
  foes:
    - {from: owlbear, count: 2, at: [11, 2]}
    - {from: ogre, count: 2, at: [12, 4]}
