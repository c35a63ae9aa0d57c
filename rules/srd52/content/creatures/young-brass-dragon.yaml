young-brass-dragon:
  name: Young Brass Dragon
  cr: 6
  type: dragon
  size: large
  ac: 17
  hp: 110
  speed: 40 ft
  burrow: 20 ft
  fly: 80 ft
  initiative: 3
  stats: [19, 10, 17, 12, 11, 15]
  saves: {dex: 3, wis: 3}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: [fire]
  traits: {blindsight: 30 ft, proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d10+4 slashing, reach: 10 ft}
  multiattack: 3 x Rend
  routines: [[Rend, Sleep Breath]]
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: line 40 ft
      save: dex
      dc: 14
      half: yes
      effects: {damage: 11d6 fire}
    - name: Sleep Breath
      area: cone 30 ft
      save: con
      dc: 14
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 14
          failure: {inflict: unconscious, tags: [helped_off], rounds: 1 minute, ends: damage}
