couatl:
  name: Couatl
  cr: 4
  type: celestial
  ac: 19
  hp: 60
  fly: 90 ft
  stats: [16, 20, 17, 18, 20, 18]
  saves: {con: 5, wis: 7}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [psychic, radiant]
  traits: {truesight: 120 ft}
  attacks:
    - name: Bite
      to_hit: 7
      damage: 1d12+5 piercing
      on_hit: {inflict: poisoned, until: source_ends}
  spellcasting: {ability: wis, dc: 15}
  pools: {divine aid: 2}
  spells:
    - {from: greater-restoration, uses: 1}
    - {from: sleep, uses: 1}
    - {from: bless, use: bonus_action, pool: divine aid}
    - {from: lesser-restoration, pool: divine aid}
    - {from: sanctuary, pool: divine aid}
    - from: shapechange
      slotted: no
      concentration: no
      effects:
        become: [elephant, guard-captain, killer-whale]
        keeps: [type, mind, proficiencies, spells]
        rounds: 1 hour
  powers:
    - name: Constrict
      if: {target_size_at_most: medium}
      save: str
      dc: 15
      effects:
        - damage: 1d6+5 bludgeoning
        - {inflict: grappled, dc: 13}
        - {inflict: restrained, tags: [while_grappled]}
