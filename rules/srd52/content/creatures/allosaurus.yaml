allosaurus:
  name: Allosaurus
  cr: 2
  type: beast
  size: large
  ac: 13
  hp: 51
  speed: 60 ft
  stats: [19, 13, 17, 2, 12, 5]
  skills: {perception: 5}
  attacks:
    - {name: Bite, to_hit: 6, damage: 2d10+4 piercing}
    - name: Claws
      to_hit: 6
      damage: 1d8+4 slashing
      on_hit:
        - {inflict: prone, if: {target_size_at_most: large, charged: 30 ft}}
        - {attack: Bite, if: {target_size_at_most: large, charged: 30 ft}}
