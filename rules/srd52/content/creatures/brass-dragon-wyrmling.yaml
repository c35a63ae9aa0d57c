brass-dragon-wyrmling:
  name: Brass Dragon Wyrmling
  cr: 1
  type: dragon
  ac: 15
  hp: 22
  burrow: 15 ft
  fly: 60 ft
  initiative: 2
  stats: [15, 10, 13, 10, 11, 13]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [fire]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d10+2 slashing}
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: line 20 ft
      save: dex
      dc: 11
      half: yes
      effects: {damage: 4d6 fire}
    - name: Sleep Breath
      area: cone 15 ft
      save: con
      dc: 11
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 11
          failure: {inflict: unconscious, tags: [helped_off], rounds: 1 minute, ends: damage}
