xorn:
  name: Xorn
  cr: 5
  type: elemental
  ac: 19
  hp: 84
  speed: 20 ft
  burrow: 20 ft
  stats: [17, 10, 22, 11, 10, 11]
  skills: {perception: 6, stealth: 6}
  immunities: [poison, paralyzed, petrified, poisoned]
  traits: [earth_glide, proficiency: 3, darkvision: 60 ft, tremorsense: 60 ft]
  attacks:
    - {name: Bite, to_hit: 6, damage: 4d6+3 piercing}
    - {name: Claw, to_hit: 6, damage: 1d10+3 slashing}
  multiattack: [Bite, 3 x Claw]
  powers:
    - name: Charge
      use: bonus_action
      target: enemy
      range: 300 ft
      effects: {special: charge, distance: 20 ft}
