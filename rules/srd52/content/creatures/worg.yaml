worg:
  name: Worg
  description: A goblin's mount, with a mind of its own; its bite sets up the next attack. CR 1/2.
  cr: 1/2
  type: fey
  size: large
  ac: 13
  hp: 26
  speed: 50 ft
  stats: [16, 13, 13, 7, 11, 8]
  skills: {perception: 4}
  traits: [independent_mount, darkvision: 60 ft]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 1d8+3 piercing
      on_hit: {modifiers: {attacked: advantage}, until: source_starts, ends: attacked}
