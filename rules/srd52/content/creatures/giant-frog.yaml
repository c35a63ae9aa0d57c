giant-frog:
  name: Giant Frog
  cr: 1/4
  type: beast
  ac: 11
  hp: 18
  swim: 30 ft
  stats: [12, 13, 11, 2, 10, 3]
  skills: {perception: 2, stealth: 4}
  traits: {darkvision: 30 ft, standing_leap: 20 ft}
  attacks:
    - name: Bite
      to_hit: 3
      damage: 1d6+2 piercing
      if: {not: {user_inflicts: swallowed}}
      on_hit: {inflict: grappled, dc: 11, largest: medium}
  powers:
    - name: Swallow
      once_per_turn: yes
      if: {target_has_from_user: grappled, target_size_at_most: small}
      effects:
        - special: swallowed
        - {inflict: blinded, tags: [while_swallowed]}
        - {inflict: restrained, tags: [while_swallowed]}
    - name: "Swallow: Digestion"
      use: automatic
      when: turn_end
      area: emanation 5 ft
      if: {not: {user_just_used: Swallow}}
      effects:
        - {damage: 2d4 acid, if: {target_has_from_user: swallowed}}
        - {special: disgorge, if: {target_has_from_user: swallowed}}
