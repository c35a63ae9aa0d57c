# Six powers that differ only by name, one for each fighter. None is stronger than another.
ruleset: chroniques
name: Control
map: |
  ........
  ........
  ........
powers:
  Amber: {range: 12 m, uses: 2, save: dex, dc: 13, half: yes, effects: {damage: 3d6 elemental}}
  Beryl: {from: Amber}
  Coral: {from: Amber}
  Jade: {from: Amber}
  Onyx: {from: Amber}
  Pearl: {from: Amber}
creatures:
  Adept: {hp: 24, ac: 13, stats: {str: 14}, player: yes, weapons: [mace]}
sides:
  party:
    - {from: Adept, name: Ada, at: [1, 0], powers: [Amber]}
    - {from: Adept, name: Bea, at: [1, 1], powers: [Beryl]}
    - {from: Adept, name: Cleo, at: [1, 2], powers: [Coral]}
  foes:
    - {from: Adept, name: Jon, at: [6, 0], powers: [Jade]}
    - {from: Adept, name: Otto, at: [6, 1], powers: [Onyx]}
    - {from: Adept, name: Paul, at: [6, 2], powers: [Pearl]}
