giant-ape:
  name: Giant Ape
  cr: 7
  type: beast
  size: huge
  ac: 12
  hp: 168
  speed: 40 ft
  climb: 40 ft
  initiative: 5
  stats: [23, 14, 18, 5, 12, 7]
  skills: {athletics: 9, perception: 4, survival: 4}
  traits: {proficiency: 3}
  attacks:
    - {name: Fist, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 10 ft}
  multiattack: 2 x Fist
  powers:
    - name: Boulder Toss
      recharge: 6
      range: 90 ft
      area: sphere 5 ft
      save: dex
      dc: 17
      half: yes
      effects: [damage: 7d6 bludgeoning, {inflict: prone, largest: large}]
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}
