cleric:
  name: Cleric
  subclass: [Life Domain, Life, Domaine de la Vie]
  hit_die: 8
  primary: [wis]
  saves: [wis, cha]
  training: [light, medium, shield, simple]
  multiclass_training: [light, medium, shield]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [wis, con, str, dex, cha, int]
  background: Acolyte
  skills: [medicine, persuasion]
  kit: [mace, shield]
  casting:
    ability: wis
    slots: full
    known:
      cantrips: {1: 3, 4: 4, 10: 5}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [sacred-flame, spare-the-dying, light, guidance, resistance]
      1: [healing-word, guiding-bolt, bless, cure-wounds, shield-of-faith, inflict-wounds, command]
      2: [spiritual-weapon, hold-person, aid, lesser-restoration]
      3: [spirit-guardians, mass-healing-word, dispel-magic, revivify]
      4: [banishment, guardian-of-faith, death-ward]
      5: [flame-strike, mass-cure-wounds, insect-plague]
      6: [heal, sunbeam, harm, blade-barrier]
      7: [fire-storm, divine-word]
      8: [sunburst, holy-aura]
      9: [mass-heal, power-word-heal]
  columns:
    channel_divinity: {2: 2, 6: 3, 18: 4}
    spark: {2: 1, 7: 2, 13: 3, 18: 4}
  features:
    Divine Order:
      choose:
        from:
          Protector: {names: [Protecteur], proficient: {training: [martial, heavy]}}
          Thaumaturge: {more_cantrips: 1}
    Channel Divinity:
      level: 2
      pools: {channel divinity: $channel_divinity}
      powers:
        - {from: divine-spark-heal, effects: {heal: ($spark)d8 + wis}}
        - {from: divine-spark-harm, effects: {damage: ($spark)d8 + wis radiant or necrotic}}
        - from: turn-undead
          effects:
            - save: wis
              if: {target_is: undead}
              failure:
                - {inflict: frightened, rounds: 1 minute, ends: [damage, source_incapacitated]}
                - {inflict: incapacitated, rounds: 1 minute, ends: [damage, source_incapacitated]}
                - {special: fleeing, rounds: 1 minute, ends: [damage, source_incapacitated]}
    Disciple of Life: {level: 3, subclass: yes, traits: [disciple_of_life]}
    Life Domain Spells:
      level: 3
      subclass: yes
      spells: [aid, bless, cure-wounds, lesser-restoration, mass-healing-word, revivify,
        aura-of-life, death-ward, greater-restoration, mass-cure-wounds]
    Preserve Life:
      level: 3
      subclass: yes
      powers: [{from: preserve-life, effects: {preserve_life: 5 * $cleric}}]
    Sear Undead: {level: 5, powers: [{from: turn-undead}]}
    Blessed Healer: {level: 6, subclass: yes, traits: [blessed_healer]}
    Blessed Strikes:
      level: 7
      sets: {strike: 1, vitality: no}
      choose:
        from:
          Potent Spellcasting:
            names: [Incantation puissante]
            traits: {potent_spellcasting: yes, potent_vitality: $vitality}
          Divine Strike:
            names: [Impact divin]
            powers: [{from: divine-strike, effects: {damage: ($strike)d8 radiant or necrotic}}]
    Divine Intervention:
      level: 10
      pools: {divine intervention: 1}
      slotless: {up_to: 5, use: action, pool: divine intervention, label: Divine Intervention}
    Improved Blessed Strikes: {level: 14, sets: {strike: 2, vitality: yes}}
    Supreme Healing: {level: 17, subclass: yes, traits: [supreme_healing]}
    Epic Boon: {level: 19, choose: {from: epic boons}}
    Greater Divine Intervention:
      level: 20
      slotless: {among: wish, use: action, pool: divine intervention, label: Divine Intervention}
