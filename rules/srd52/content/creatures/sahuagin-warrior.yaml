sahuagin-warrior:
  name: Sahuagin Warrior
  cr: 1/2
  type: fiend
  ac: 12
  hp: 22
  swim: 40 ft
  stats: [13, 11, 12, 12, 13, 9]
  skills: {perception: 5}
  resistances: [acid, cold]
  traits: {darkvision: 120 ft}
  attacks:
    - {name: Claw, to_hit: 3, damage: 1d6+1 slashing, tags: [advantage_if_hurt]}
  multiattack: 2 x Claw
  powers:
    - name: Aquatic Charge
      use: bonus_action
      target: enemy
      range: 300 ft
      if: [user_underwater, target_underwater]
      effects: {special: charge, distance: 40 ft}
