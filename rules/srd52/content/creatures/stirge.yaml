stirge:
  name: Stirge
  cr: 1/8
  type: monstrosity
  size: tiny
  ac: 13
  hp: 5
  speed: 10 ft
  fly: 40 ft
  stats: [4, 16, 11, 2, 8, 6]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Proboscis
      to_hit: 5
      damage: 1d6+3 piercing
      if: {not: {user_inflicts: attached}}
      on_hit: {special: attached}
  powers:
    - name: "Proboscis: Each Turn"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 2d4 necrotic, if: {target_has_from_user: attached}}
