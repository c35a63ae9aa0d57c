warhorse-skeleton:
  name: Warhorse Skeleton
  cr: 1/2
  type: undead
  size: large
  ac: 13
  hp: 22
  speed: 60 ft
  stats: [18, 12, 15, 2, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  traits: [mount, darkvision: 60 ft]
  attacks:
    - name: Hooves
      to_hit: 6
      damage: 1d6+4 bludgeoning
      on_hit: {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
