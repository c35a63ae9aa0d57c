berserker:
  name: Berserker
  description: An axe-wielder who fights better once bloodied. CR 2.
  cr: 2
  type: humanoid
  ac: 13
  hp: 67
  stats: [16, 12, 17, 9, 11, 9]
  traits: [bloodied_fury, armoured]
  attacks:
    - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing, tags: [two_handed]}
