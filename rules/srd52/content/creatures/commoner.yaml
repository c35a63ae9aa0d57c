commoner:
  name: Commoner
  description: A villager with a club. CR 0.
  cr: 0
  type: humanoid
  ac: 10
  hp: 4
  stats: [10, 10, 10, 10, 10, 10]
  attacks:
    - {name: Club, to_hit: 2, damage: 1d4 bludgeoning}
