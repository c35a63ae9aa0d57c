boar:
  name: Boar
  cr: 1/4
  type: beast
  ac: 11
  hp: 13
  speed: 40 ft
  stats: [13, 11, 14, 2, 9, 5]
  attacks:
    - name: Gore
      to_hit: 3
      damage: 1d6+1 piercing
      tags: [advantage_if_bloodied]
      on_hit:
        - damage: 1d6 piercing
          if: {target_size_at_most: medium, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: medium, charged: 20 ft}}
