pit-fiend:
  name: Pit Fiend
  cr: 20
  type: fiend
  size: large
  ac: 21
  hp: 337
  fly: 60 ft
  initiative: 14
  stats: [26, 14, 24, 22, 18, 24]
  saves: {dex: 8, wis: 10}
  skills: {perception: 10, persuasion: 19}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, truesight: 120 ft, proficiency: 6]
  legendary_resistances: 4
  attacks:
    - name: Bite
      to_hit: 14
      damage: 3d6+8 piercing
      reach: 10 ft
      on_hit:
        save: con
        dc: 21
        failure:
          - {inflict: poisoned, rounds: 1 minute, repeats_save: turn_end}
          - {special: no_healing, tags: [while_poisoned]}
          - {modifiers: [], tags: [while_poisoned], when: turn_start, effects: {damage: 6d6 poison}}
    - {name: Devilish Claw, to_hit: 14, damage: 4d8+8 necrotic, reach: 10 ft}
    - {name: Fiery Mace, to_hit: 14, damage: 4d6+8 force + 6d6 fire, reach: 10 ft}
  multiattack: [Bite, 2 x Devilish Claw, Fiery Mace]
  spellcasting: {ability: cha, dc: 21}
  spells:
    - {from: fireball, name: Hellfire Spellcasting, recharge: 4-6, once_per_turn: yes, cast_at: 5}
    - from: fireball
      use: free_action
      once_per_turn: yes
      group: 1
      slotted: no
      cast_at: 5
      if: {user_just_used: Hellfire Spellcasting}
    - from: hold-monster
      use: free_action
      once_per_turn: yes
      group: 1
      slotted: no
      cast_at: 7
      if: {user_just_used: Hellfire Spellcasting}
    - from: wall-of-fire
      variants: yes
      use: free_action
      once_per_turn: yes
      group: 1
      slotted: no
      if: {user_just_used: Hellfire Spellcasting}
  powers:
    - name: Fear Aura
      use: automatic
      when: other_starts
      range: 20 ft
      if: {not: {user_has: incapacitated}}
      effects:
        save: wis
        dc: 21
        tags: [inures]
        failure: {inflict: frightened, until: target_starts}
