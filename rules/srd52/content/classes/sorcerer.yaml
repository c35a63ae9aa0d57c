sorcerer:
  name: Sorcerer
  subclass: [Draconic Sorcery, Draconic, Draconic Bloodline, Sorcellerie draconique]
  hit_die: 6
  primary: [cha]
  saves: [con, cha]
  training: [simple]
  multiclass_training: []
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [cha, con, dex, wis, int, str]
  background: Acolyte
  skills: [arcana, persuasion]
  kit: [dagger]
  casting:
    ability: cha
    slots: full
    known:
      cantrips: {1: 4, 4: 5, 10: 6}
      prepared: {1: 2, 2: 4, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [fire-bolt, sorcerous-burst, ray-of-frost, shocking-grasp, acid-splash, light]
      1: [magic-missile, shield, burning-hands, chromatic-orb, sleep]
      2: [scorching-ray, misty-step, hold-person, shatter, web]
      3: [fireball, counterspell, haste, hypnotic-pattern]
      4: [polymorph, greater-invisibility, banishment, ice-storm]
      5: [cone-of-cold, hold-monster]
      6: [chain-lightning, disintegrate]
      7: [finger-of-death, fire-storm]
      8: [sunburst, power-word-stun]
      9: [meteor-swarm, power-word-kill]
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
