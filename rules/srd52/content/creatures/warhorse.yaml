warhorse:
  name: Warhorse
  cr: 1/2
  type: beast
  size: large
  ac: 11
  hp: 19
  speed: 60 ft
  stats: [18, 12, 13, 2, 12, 7]
  saves: {wis: 3}
  traits: [mount]
  attacks:
    - name: Hooves
      to_hit: 6
      damage: 2d4+4 bludgeoning
      on_hit:
        - damage: 2d4 bludgeoning
          if: {target_size_at_most: large, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
