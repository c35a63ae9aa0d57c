ogre-zombie:
  name: Ogre Zombie
  cr: 2
  type: undead
  size: large
  ac: 8
  hp: 85
  stats: [19, 6, 18, 3, 6, 5]
  saves: {wis: 0}
  immunities: [poison, exhaustion, poisoned]
  traits: [undead_fortitude, darkvision: 60 ft]
  attacks:
    - {name: Slam, to_hit: 6, damage: 2d8+4 bludgeoning}
