elk:
  name: Elk
  cr: 1/4
  type: beast
  size: large
  ac: 10
  hp: 11
  speed: 50 ft
  stats: [16, 10, 11, 2, 10, 6]
  skills: {perception: 2}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Ram
      to_hit: 5
      damage: 1d6+3 bludgeoning
      on_hit:
        - damage: 1d6 bludgeoning
          if: {target_size_at_most: large, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
