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
    - name: Deadly Leap
      range: 15 ft
      area: cube 10 ft
      if: {target_size_at_most: large, not: target_is_user}
      tags: {movement: 5 ft}
      effects:
        - save: dex
          dc: 15
          half: yes
          failure: [damage: 3d12 bludgeoning, inflict: prone]
          success: {push: 5 ft}
        - special: land
