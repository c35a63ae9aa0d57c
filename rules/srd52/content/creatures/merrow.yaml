merrow:
  name: Merrow
  description: A sea brute that reels its victims in with a harpoon. CR 2.
  cr: 2
  type: monstrosity
  size: large
  ac: 13
  hp: 45
  speed: 10 ft
  swim: 40 ft
  stats: [18, 15, 15, 8, 10, 9]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 6
      damage: 1d4+4 piercing
      on_hit: {inflict: poisoned, until: source_ends}
    - {name: Claw, to_hit: 6, damage: 2d4+4 slashing}
    - name: Harpoon
      to_hit: 6
      damage: 2d6+4 piercing
      reach: 5 ft
      range: 20/60 ft
      on_hit: {pull: 15 ft, if: {target_size_at_most: large}}
  multiattack: 2
