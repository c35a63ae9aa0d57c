wight:
  name: Wight
  description: An undead warrior whose touch lowers the hit point maximum. CR 3.
  cr: 3
  type: undead
  ac: 14
  hp: 82
  initiative: 4
  stats: [15, 14, 16, 10, 13, 15]
  skills: {perception: 3, stealth: 4}
  resistances: [necrotic]
  immunities: [poison, exhaustion, poisoned]
  traits: [sunlight_sensitivity, armoured, darkvision: 60 ft]
  attacks:
    - {name: Necrotic Sword, to_hit: 4, damage: 1d8+2 slashing + 1d8 necrotic}
    - {name: Necrotic Bow, to_hit: 4, damage: 1d8+2 piercing + 1d8 necrotic, range: 150/600 ft}
  multiattack: [any, any or Life Drain]
  powers:
    - name: Life Drain
      save: con
      dc: 13
      effects: [damage: 1d8+2 necrotic, special: reduce_maximum]
