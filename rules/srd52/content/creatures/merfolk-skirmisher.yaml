merfolk-skirmisher:
  name: Merfolk Skirmisher
  description: A swimmer whose chill spear slows what it hits. CR 1/8.
  cr: 1/8
  type: elemental
  ac: 11
  hp: 11
  speed: 10 ft
  swim: 40 ft
  stats: [10, 13, 12, 11, 14, 12]
  attacks:
    - name: Ocean Spear
      to_hit: 2
      damage: 1d6 piercing + 1d4 cold
      reach: 5 ft
      range: 20/60 ft
      on_hit: {modifiers: {speed: -10 ft}, until: target_ends}
