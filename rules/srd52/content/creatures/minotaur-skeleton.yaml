minotaur-skeleton:
  name: Minotaur Skeleton
  cr: 2
  type: undead
  size: large
  ac: 12
  hp: 45
  speed: 40 ft
  stats: [18, 11, 15, 6, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Gore
      to_hit: 6
      damage: 2d6+4 piercing
      on_hit:
        - damage: 2d8 piercing
          if: {target_size_at_most: large, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
    - {name: Slam, to_hit: 6, damage: 2d10+4 bludgeoning}
