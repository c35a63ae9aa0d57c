basilisk:
  name: Basilisk
  description: A sluggish lizard; two failed saves against its gaze turn a creature to stone. CR 3.
  cr: 3
  type: monstrosity
  ac: 15
  hp: 52
  speed: 20 ft
  stats: [16, 8, 15, 2, 8, 7]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 2d6+3 piercing + 2d6 poison}
  powers:
    - name: Petrifying Gaze
      use: bonus_action
      recharge: 4-6
      area: cone 30 ft
      save: con
      dc: 12
      effects:
        - inflict: restrained
          until: target_ends
          when: turn_end
          effects: {save: con, failure: {inflict: petrified}}
