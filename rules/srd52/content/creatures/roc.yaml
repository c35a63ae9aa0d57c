roc:
  name: Roc
  cr: 11
  type: monstrosity
  size: gargantuan
  ac: 15
  hp: 248
  speed: 20 ft
  fly: 120 ft
  initiative: 8
  stats: [28, 10, 20, 3, 10, 9]
  saves: {dex: 4, wis: 4}
  skills: {perception: 8}
  traits: {proficiency: 4}
  attacks:
    - {name: Beak, to_hit: 13, damage: 3d12+9 piercing, reach: 10 ft}
    - name: Talons
      to_hit: 13
      damage: 4d6+9 slashing
      on_hit:
        - {inflict: grappled, dc: 19, largest: huge}
        - {inflict: restrained, largest: huge, tags: [while_grappled]}
  multiattack: [Beak, Beak or Talons]
  powers:
    - name: Swoop
      use: bonus_action
      recharge: 5-6
      if: {target_has_from_user: grappled}
      effects: {special: swoop, distance: 60 ft}
