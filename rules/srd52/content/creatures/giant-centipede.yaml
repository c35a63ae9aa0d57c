giant-centipede:
  name: Giant Centipede
  cr: 1/4
  type: beast
  size: small
  ac: 14
  hp: 9
  climb: 30 ft
  stats: [5, 14, 12, 1, 7, 3]
  traits: {blindsight: 30 ft}
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d4+2 piercing
      on_hit: {inflict: poisoned, until: source_starts}
