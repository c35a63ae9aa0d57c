bard:
  name: Bard
  subclass: [College of Lore, Lore, Collège du Savoir]
  hit_die: 8
  primary: [cha]
  saves: [dex, cha]
  training: [light, simple]
  multiclass_training: [light]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [cha, dex, con, wis, int, str]
  background: Acolyte
  skills: [perception, stealth, acrobatics]
  kit: [dagger, light-crossbow]
  casting:
    ability: cha
    slots: full
    known:
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [vicious-mockery, starry-wisp, true-strike, light]
      1: [healing-word, dissonant-whispers, faerie-fire, thunderwave, hideous-laughter, bane, cure-wounds]
      2: [shatter, hold-person, heat-metal, lesser-restoration]
      3: [hypnotic-pattern, mass-healing-word, fear, dispel-magic]
      4: [polymorph, greater-invisibility, dimension-door]
      5: [hold-monster, mass-cure-wounds, dominate-person]
      6: [irresistible-dance, eyebite]
      7: [forcecage, prismatic-spray]
      8: [power-word-stun, dominate-monster]
      9: [power-word-kill, foresight]
  columns:
    bardic_die: {1: d6, 5: d8, 10: d10, 15: d12}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
