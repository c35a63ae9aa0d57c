ogre:
  name: Ogre
  description: A big, slow-witted bruiser, easy to hit and hard to fell. CR 2.
  cr: 2
  type: giant
  size: large
  ac: 11
  hp: 68
  speed: 40 ft
  stats: [19, 8, 16, 5, 7, 7]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Greatclub, to_hit: 6, damage: 2d8+4 bludgeoning, tags: [two_handed]}
    - {name: Javelin, to_hit: 6, damage: 2d6+4 piercing, reach: 5 ft, range: 30/120 ft}
