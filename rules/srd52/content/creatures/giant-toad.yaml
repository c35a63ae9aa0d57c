giant-toad:
  name: Giant Toad
  cr: 1
  type: beast
  size: large
  ac: 11
  hp: 39
  swim: 30 ft
  stats: [15, 13, 13, 2, 10, 3]
  traits: {darkvision: 60 ft, standing_leap: 20 ft}
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d6+2 piercing + 2d4 poison
      if: {not: {user_inflicts: swallowed}}
      on_hit: {inflict: grappled, dc: 12, largest: medium}
  powers:
    - name: Swallow
      if: {target_has_from_user: grappled, target_size_at_most: medium}
      effects:
        - special: swallowed
        - {inflict: blinded, tags: [while_swallowed]}
        - {inflict: restrained, tags: [while_swallowed]}
    - name: "Swallow: Digestion"
      use: automatic
      when: turn_end
      area: emanation 5 ft
      effects: {damage: 3d6 acid, if: {target_has_from_user: swallowed}}
