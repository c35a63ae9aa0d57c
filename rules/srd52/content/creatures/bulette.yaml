bulette:
  name: Bulette
  cr: 5
  type: monstrosity
  size: large
  ac: 17
  hp: 94
  speed: 40 ft
  burrow: 40 ft
  stats: [19, 11, 21, 2, 10, 5]
  skills: {perception: 6}
  traits: {proficiency: 3, darkvision: 60 ft, tremorsense: 120 ft}
  attacks:
    - {name: Bite, to_hit: 7, damage: 2d12+4 piercing}
  multiattack: 2 x Bite
  powers:
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}
  not_simulated: [Deadly Leap]
