giant-goat:
  name: Giant Goat
  cr: 1/2
  type: beast
  size: large
  ac: 11
  hp: 19
  speed: 40 ft
  climb: 30 ft
  stats: [17, 13, 12, 3, 12, 6]
  saves: {str: 5}
  skills: {perception: 3}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Ram
      to_hit: 5
      damage: 1d6+3 bludgeoning
      on_hit:
        - damage: 2d4 bludgeoning
          if: {target_size_at_most: large, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
