silver-dragon-wyrmling:
  name: Silver Dragon Wyrmling
  cr: 2
  type: dragon
  ac: 17
  hp: 45
  fly: 60 ft
  initiative: 2
  stats: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [cold]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 6, damage: 1d10+4 piercing}
  multiattack: 2 x Rend
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 15 ft
      save: con
      dc: 13
      half: yes
      effects: {damage: 4d8 cold}
    - name: Paralyzing Breath
      area: cone 15 ft
      save: con
      dc: 13
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 13
          failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
