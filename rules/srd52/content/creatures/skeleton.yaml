skeleton:
  name: Skeleton
  description: An undead archer, brittle under blunt weapons. CR 1/4.
  cr: 1/4
  type: undead
  ac: 14
  hp: 13
  stats: [10, 16, 15, 6, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing}
    - {name: Shortbow, to_hit: 5, damage: 1d6+3 piercing, range: 80/320 ft, tags: [two_handed]}
