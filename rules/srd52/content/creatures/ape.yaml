ape:
  name: Ape
  cr: 1/2
  type: beast
  ac: 12
  hp: 19
  climb: 30 ft
  stats: [16, 14, 14, 6, 12, 7]
  skills: {athletics: 5, perception: 3}
  attacks:
    - {name: Fist, to_hit: 5, damage: 1d4+3 bludgeoning}
    - {name: Rock, to_hit: 5, damage: 2d6+3 bludgeoning, range: 25/50 ft, tags: [by_power]}
  multiattack: 2 x Fist
  powers:
    - {name: "Rock: Throw", recharge: 6, effects: {attack: Rock}}
