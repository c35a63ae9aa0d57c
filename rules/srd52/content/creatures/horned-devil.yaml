horned-devil:
  name: Horned Devil
  cr: 11
  type: fiend
  size: large
  ac: 18
  hp: 199
  fly: 60 ft
  initiative: 7
  stats: [22, 17, 21, 12, 16, 18]
  saves: {str: 10, dex: 7, wis: 7, cha: 8}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, proficiency: 4, devils_sight: 150 ft]
  attacks:
    - {name: Searing Fork, to_hit: 10, damage: 2d8+6 piercing + 2d8 fire, reach: 10 ft}
    - {name: Hurl Flame, to_hit: 8, damage: 5d8+4 fire, range: 150 ft}
  multiattack: [2 x Searing Fork or Hurl Flame, Searing Fork or Hurl Flame or Infernal Tail]
  powers:
    - name: Infernal Tail
      range: 10 ft
      save: dex
      dc: 17
      effects:
        - damage: 1d8+6 necrotic
        - modifiers: []
          tags: [helped_off, wound: 17]
          rounds: 1 minute
          when: turn_start
          effects: {damage: 3d6}
