bugbear-stalker:
  name: Bugbear Stalker
  cr: 3
  type: fey
  ac: 15
  hp: 65
  stats: [17, 14, 14, 11, 12, 11]
  saves: {con: 4, wis: 3}
  skills: {stealth: 6, survival: 3}
  traits: [abduct, metal_armour, darkvision: 60 ft]
  attacks:
    - {name: Javelin, to_hit: 5, damage: 3d6+3 piercing, reach: 10 ft, range: 30/120 ft}
    - name: Morningstar
      to_hit: 5
      damage: 2d8+3 piercing
      reach: 10 ft
      tags: [advantage_if_held]
  multiattack: 2 x Javelin or Morningstar
  powers:
    - name: Quick Grapple
      use: bonus_action
      range: 10 ft
      if: {target_size_at_most: medium}
      save: dex
      dc: 13
      effects: {inflict: grappled, dc: 13}
