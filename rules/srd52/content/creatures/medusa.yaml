medusa:
  name: Medusa
  cr: 6
  type: monstrosity
  ac: 15
  hp: 127
  initiative: 6
  stats: [10, 17, 16, 12, 13, 15]
  saves: {wis: 4}
  skills: {deception: 5, perception: 4, stealth: 6}
  traits: {proficiency: 3, darkvision: 150 ft}
  attacks:
    - {name: Claw, to_hit: 6, damage: 2d6+3 slashing}
    - {name: Snake Hair, to_hit: 6, damage: 1d4+3 piercing + 4d6 poison}
    - {name: Poison Ray, to_hit: 5, damage: 2d8+2 poison, range: 150 ft}
  multiattack: [2 x Claw, Snake Hair]
  routines: [[3 x Poison Ray]]
  powers:
    - name: Petrifying Gaze
      use: bonus_action
      recharge: 5-6
      area: cone 30 ft
      save: con
      dc: 13
      effects:
        inflict: restrained
        until: target_ends
        when: turn_end
        effects: {save: con, dc: 13, failure: {inflict: petrified}}
