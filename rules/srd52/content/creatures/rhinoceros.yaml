rhinoceros:
  name: Rhinoceros
  cr: 2
  type: beast
  size: large
  ac: 13
  hp: 45
  speed: 40 ft
  stats: [21, 8, 15, 2, 12, 6]
  attacks:
    - name: Gore
      to_hit: 7
      damage: 2d8+5 piercing
      on_hit:
        - damage: 2d8 piercing
          if: {target_size_at_most: large, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
