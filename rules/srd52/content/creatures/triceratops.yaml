triceratops:
  name: Triceratops
  cr: 5
  type: beast
  size: huge
  ac: 14
  hp: 114
  speed: 50 ft
  stats: [22, 9, 17, 2, 11, 5]
  traits: {proficiency: 3}
  attacks:
    - name: Gore
      to_hit: 9
      damage: 2d12+6 piercing
      on_hit:
        - damage: 2d8 piercing
          if: {target_size_at_most: huge, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: huge, charged: 20 ft}}
  multiattack: 2 x Gore
