giant-elk:
  name: Giant Elk
  cr: 2
  type: celestial
  size: huge
  ac: 14
  hp: 42
  speed: 60 ft
  initiative: 6
  stats: [19, 18, 14, 7, 14, 10]
  saves: {str: 6, dex: 6}
  skills: {perception: 4}
  resistances: [necrotic, radiant]
  traits: {darkvision: 90 ft}
  attacks:
    - name: Ram
      to_hit: 6
      damage: 2d6+4 bludgeoning + 2d4 radiant
      reach: 10 ft
      on_hit:
        - damage: 2d4 bludgeoning
          if: {target_size_at_most: huge, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: huge, charged: 20 ft}}
