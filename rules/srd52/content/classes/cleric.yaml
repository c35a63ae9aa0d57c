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
  priorities: [wis, con, dex, str, cha, int]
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
      6: [heal, harm, blade-barrier]
      7: [fire-storm, divine-word]
      8: [sunburst, holy-aura]
      9: [mass-heal, power-word-heal]
  columns:
    channel_divinity: {2: 2, 6: 3, 18: 4}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
