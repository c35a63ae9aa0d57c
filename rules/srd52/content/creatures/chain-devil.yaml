chain-devil:
  name: Chain Devil
  cr: 8
  type: fiend
  ac: 15
  hp: 85
  initiative: 5
  stats: [18, 15, 18, 11, 12, 14]
  saves: {con: 7, wis: 4}
  resistances: [bludgeoning, cold, piercing, slashing]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, proficiency: 3, devils_sight: 120 ft]
  attacks:
    - name: Chain
      to_hit: 7
      damage: 2d6+4 slashing
      reach: 10 ft
      on_hit:
        - {inflict: grappled, dc: 14, largest: large, tags: {holds: 2}}
        - {inflict: restrained, largest: large, tags: [while_grappled]}
  multiattack: [2 x Chain, Conjure Infernal Chain]
  powers:
    - name: Conjure Infernal Chain
      range: 60 ft
      save: dex
      dc: 15
      effects:
        - damage: 2d4+4 fire
        - {inflict: restrained, until: source_ends}
        - {pull: 30 ft, largest: large}
    - name: Unnerving Gaze
      when: other_starts
      range: 30 ft
      if: target_sees_user
      effects:
        save: wis
        dc: 15
        tags: [inures]
        failure: {inflict: frightened, until: target_ends}
