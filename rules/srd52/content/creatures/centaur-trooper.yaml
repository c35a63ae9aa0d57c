centaur-trooper:
  name: Centaur Trooper
  cr: 2
  type: fey
  size: large
  ac: 16
  hp: 45
  speed: 50 ft
  stats: [18, 14, 14, 9, 13, 11]
  skills: {athletics: 6, perception: 3}
  traits: [metal_armour]
  attacks:
    - {name: Pike, to_hit: 6, damage: 1d10+4 piercing, reach: 10 ft, tags: [two_handed]}
    - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600 ft, tags: [two_handed]}
  multiattack: 2 x Pike or Longbow
  powers:
    - name: Trampling Charge
      use: bonus_action
      recharge: 5-6
      range: 45 ft
      if: {target_size_at_most: medium}
      effects:
        special: overrun
        distance: 50 ft
        largest: medium
        effects: {save: str, dc: 14, failure: [damage: 1d6+4 bludgeoning, inflict: prone]}
