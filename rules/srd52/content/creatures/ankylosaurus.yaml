ankylosaurus:
  name: Ankylosaurus
  cr: 3
  type: beast
  size: huge
  ac: 15
  hp: 68
  stats: [19, 11, 15, 2, 12, 5]
  saves: {str: 6}
  attacks:
    - name: Tail
      to_hit: 6
      damage: 1d10+4 bludgeoning
      reach: 10 ft
      on_hit: {inflict: prone, largest: huge}
  multiattack: 2 x Tail
