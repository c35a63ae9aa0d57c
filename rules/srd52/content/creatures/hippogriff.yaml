hippogriff:
  name: Hippogriff
  description: A flying mount that strikes in passing. CR 1.
  cr: 1
  type: monstrosity
  size: large
  ac: 11
  hp: 26
  speed: 40 ft
  fly: 60 ft
  stats: [17, 13, 13, 2, 12, 8]
  skills: {perception: 5}
  traits: [flyby, mount]
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d8+3 slashing}
  multiattack: 2
