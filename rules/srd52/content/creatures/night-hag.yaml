night-hag:
  name: Night Hag
  cr: 5
  type: fiend
  ac: 17
  hp: 112
  initiative: 5
  stats: [18, 15, 16, 16, 14, 16]
  skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
  resistances: [cold, fire]
  immunities: [charmed]
  traits: [magic_resistance, proficiency: 3, darkvision: 120 ft]
  attacks:
    - {name: Claw, to_hit: 7, damage: 2d8+4 slashing}
  multiattack: 2 x Claw
  spellcasting: {ability: int, dc: 14}
  spells:
    - {from: etherealness, slotted: no, not_simulated: ""}
    - {from: magic-missile, slotted: no, cast_at: 4}
    - {from: phantasmal-killer, uses: 2}
