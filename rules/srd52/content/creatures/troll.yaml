troll:
  name: Troll
  description: A long-armed giant that heals each turn unless burnt by fire or acid. CR 5.
  cr: 5
  type: giant
  size: large
  ac: 15
  hp: 94
  stats: [18, 13, 20, 7, 9, 7]
  skills: {perception: 5}
  traits:
    - regeneration_stopped_by_acid
    - regeneration_stopped_by_fire
    - loathsome_limbs
    - proficiency: 3
    - regeneration: 15
    - darkvision: 60 ft
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d6+4 slashing, reach: 10 ft}
  multiattack: 3
  powers:
    - name: Charge
      use: bonus_action
      target: enemy
      range: 300 ft
      effects: {special: charge, distance: 15 ft}
    - name: Loathsome Limbs
      use: automatic
      when: any_turn_end
      uses: 4
      target: self
      if: [user_bloodied, user_slashed: 15]
      effects: [summon: troll-limb, inflict: exhaustion]
