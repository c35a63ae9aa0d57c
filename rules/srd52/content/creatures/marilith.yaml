marilith:
  name: Marilith
  cr: 16
  type: fiend
  size: large
  ac: 16
  hp: 220
  speed: 40 ft
  climb: 40 ft
  initiative: 10
  stats: [18, 20, 20, 18, 16, 20]
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  skills: {perception: 8}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, magic_resistance, reactive, truesight: 120 ft, proficiency: 5]
  attacks:
    - {name: Pact Blade, to_hit: 10, damage: 1d10+5 slashing + 2d6 necrotic}
  multiattack: [6 x Pact Blade, Constrict]
  powers:
    - name: Constrict
      if: {target_size_at_most: medium}
      save: str
      dc: 17
      effects:
        - damage: 2d10+4 bludgeoning
        - {inflict: grappled, dc: 14}
        - {inflict: restrained, tags: [while_grappled]}
    - {name: Teleport, use: bonus_action, recharge: 5-6, effects: {teleport: 120 ft}}
    - name: Parry
      when: hit
      needs: melee
      effects: {modifiers: {ac: 5}, ends: attacked}
