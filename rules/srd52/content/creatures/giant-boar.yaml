giant-boar:
  name: Giant Boar
  cr: 2
  type: beast
  size: large
  ac: 13
  hp: 42
  speed: 40 ft
  stats: [17, 10, 16, 2, 7, 5]
  saves: {str: 5}
  attacks:
    - name: Gore
      to_hit: 5
      damage: 2d6+3 piercing
      tags: [advantage_if_bloodied]
      on_hit:
        - damage: 2d6 piercing
          if: {target_size_at_most: large, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
