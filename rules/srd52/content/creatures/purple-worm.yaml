purple-worm:
  name: Purple Worm
  cr: 15
  type: monstrosity
  size: gargantuan
  ac: 18
  hp: 247
  speed: 50 ft
  burrow: 50 ft
  initiative: 3
  stats: [28, 7, 22, 1, 8, 4]
  saves: {con: 11, wis: 4}
  traits: [tunneler, blindsight: 30 ft, proficiency: 5, tremorsense: 60 ft]
  attacks:
    - name: Bite
      to_hit: 14
      damage: 3d8+9 piercing
      reach: 10 ft
      on_hit:
        - {inflict: grappled, dc: 19, largest: large}
        - {inflict: restrained, largest: large, tags: [while_grappled]}
    - {name: Tail Stinger, to_hit: 14, damage: 2d6+9 piercing + 10d6 poison, reach: 10 ft}
  multiattack: [Bite, Tail Stinger]
  powers:
    - name: Swallow
      use: bonus_action
      range: 10 ft
      if: {target_size_at_most: large, target_has_from_user: grappled}
      save: str
      dc: 19
      effects:
        - {special: swallowed, dc: 21, tags: {holds: 3, retches_at: 30}}
        - {inflict: blinded, tags: [while_swallowed]}
        - {inflict: restrained, tags: [while_swallowed]}
    - name: "Swallow: Digestion"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 5d6 acid, if: {target_has_from_user: swallowed}}
  not_simulated: [the tunnel that it leaves]
