gorgon:
  name: Gorgon
  cr: 5
  type: construct
  size: large
  ac: 19
  hp: 114
  speed: 40 ft
  stats: [20, 11, 18, 2, 12, 7]
  skills: {perception: 7}
  immunities: [exhaustion, petrified]
  traits: {proficiency: 3, darkvision: 60 ft}
  attacks:
    - name: Gore
      to_hit: 8
      damage: 2d12+5 piercing
      on_hit: {inflict: prone, if: {target_size_at_most: large, charged: 20 ft}}
  powers:
    - name: Petrifying Breath
      recharge: 5-6
      area: cone 30 ft
      save: con
      dc: 15
      effects:
        inflict: restrained
        until: target_ends
        when: turn_end
        effects: {save: con, dc: 15, failure: {inflict: petrified}}
    - name: Trample
      use: bonus_action
      if: {target_has: prone}
      save: dex
      dc: 16
      half: yes
      effects: {damage: 2d10+5 bludgeoning}
