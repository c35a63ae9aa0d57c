shambling-mound:
  name: Shambling Mound
  cr: 5
  type: plant
  size: large
  ac: 15
  hp: 110
  swim: 20 ft
  stats: [18, 8, 16, 5, 10, 5]
  skills: {stealth: 3}
  resistances: [cold, fire]
  immunities: [lightning, deafened, exhaustion]
  traits: [lightning_absorption, abduct, blindsight: 60 ft, proficiency: 3]
  attacks:
    - name: Charged Tendril
      to_hit: 7
      damage: 1d6+4 bludgeoning + 2d4 lightning
      reach: 10 ft
      on_hit: {pull: 5 ft, largest: medium}
  multiattack: [2 x Charged Tendril, Charged Tendril or Engulf]
  powers:
    - name: Engulf
      if: {target_size_at_most: medium, not: {user_inflicts: grappled}}
      save: str
      dc: 15
      effects:
        - {inflict: grappled, dc: 14, tags: {holds: 1}}
        - {inflict: blinded, tags: [while_grappled]}
        - {inflict: restrained, tags: [while_grappled]}
        - modifiers: []
          tags: [while_grappled]
          when: turn_start
          effects: {damage: 3d6 lightning}
