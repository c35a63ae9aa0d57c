zombie:
  name: Zombie
  description: A shambling corpse that may refuse to drop. CR 1/4.
  cr: 1/4
  type: undead
  ac: 8
  hp: 15
  speed: 20 ft
  stats: [13, 6, 16, 3, 6, 5]
  saves: {wis: 0}
  immunities: [poison, exhaustion, poisoned]
  traits: [undead_fortitude, darkvision: 60 ft]
  attacks:
    - {name: Slam, to_hit: 3, damage: 1d8+1 bludgeoning}
