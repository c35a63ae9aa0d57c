remorhaz:
  name: Remorhaz
  cr: 11
  type: monstrosity
  size: huge
  ac: 17
  hp: 195
  speed: 40 ft
  burrow: 30 ft
  initiative: 5
  stats: [24, 13, 21, 4, 10, 5]
  immunities: [cold, fire]
  traits: {proficiency: 4, darkvision: 60 ft, tremorsense: 60 ft}
  attacks:
    - name: Bite
      to_hit: 11
      damage: 2d10+7 piercing + 4d6 fire
      reach: 10 ft
      on_hit:
        - {inflict: grappled, dc: 17, largest: large}
        - {inflict: restrained, largest: large, tags: [while_grappled]}
  powers:
    - name: Swallow
      use: bonus_action
      range: 10 ft
      if: {target_size_at_most: large, target_has_from_user: grappled}
      save: str
      dc: 19
      effects:
        - {special: swallowed, dc: 15, tags: {holds: 2, retches_at: 30}}
        - {inflict: blinded, tags: [while_swallowed]}
        - {inflict: restrained, tags: [while_swallowed]}
    - name: "Swallow: Digestion"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 3d6 acid + 3d6 fire, if: {target_has_from_user: swallowed}}
    - name: Heat Aura
      use: automatic
      when: turn_end
      area: emanation 5 ft
      effects: {damage: 3d10 fire}
