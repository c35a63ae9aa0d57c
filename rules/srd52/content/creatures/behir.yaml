behir:
  name: Behir
  cr: 11
  type: monstrosity
  size: huge
  ac: 17
  hp: 168
  speed: 50 ft
  climb: 50 ft
  stats: [23, 16, 18, 7, 14, 12]
  skills: {perception: 6, stealth: 7}
  immunities: [lightning]
  traits: {proficiency: 4, darkvision: 90 ft}
  attacks:
    - {name: Bite, to_hit: 10, damage: 2d12+6 piercing + 2d10 lightning, reach: 10 ft}
  multiattack: [Bite, Constrict]
  powers:
    - name: Constrict
      if: {target_size_at_most: large}
      save: str
      dc: 18
      effects:
        - damage: 5d8+6 bludgeoning
        - {inflict: grappled, dc: 16}
        - {inflict: restrained, tags: [while_grappled]}
    - name: Lightning Breath
      recharge: 5-6
      area: line 90 ft
      save: dex
      dc: 16
      half: yes
      effects: {damage: 12d10 lightning}
    - name: Swallow
      use: bonus_action
      range: 10 ft
      if: {target_size_at_most: large, target_has_from_user: grappled}
      save: dex
      dc: 18
      effects:
        - {special: swallowed, dc: 14, tags: {holds: 1, retches_at: 30}}
        - {inflict: blinded, tags: [while_swallowed]}
        - {inflict: restrained, tags: [while_swallowed]}
    - name: "Swallow: Digestion"
      use: automatic
      when: turn_start
      area: emanation 5 ft
      effects: {damage: 6d6 acid, if: {target_has_from_user: swallowed}}
