young-silver-dragon:
  name: Young Silver Dragon
  cr: 9
  type: dragon
  size: large
  ac: 18
  hp: 168
  speed: 40 ft
  fly: 80 ft
  initiative: 4
  stats: [23, 10, 21, 14, 11, 19]
  saves: {dex: 4, wis: 4}
  skills: {history: 6, perception: 8, stealth: 4}
  immunities: [cold]
  traits: {blindsight: 30 ft, proficiency: 4, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 10, damage: 2d8+6 slashing, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Paralyzing Breath]
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 30 ft
      save: con
      dc: 17
      half: yes
      effects: {damage: 11d8 cold}
    - name: Paralyzing Breath
      area: cone 30 ft
      save: con
      dc: 17
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 17
          failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
