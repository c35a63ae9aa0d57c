wizard:
  name: Wizard
  subclass: [Evoker, Evocation, School of Evocation, Évocateur]
  hit_die: 6
  primary: [int]
  saves: [int, wis]
  training: [simple]
  multiclass_training: []
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [int, con, dex, wis, cha, str]
  background: Sage
  skills: [investigation, medicine]
  kit: [dagger]
  casting:
    ability: int
    slots: full
    known:
      cantrips: {1: 3, 4: 4, 10: 5}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        14: 18, 15: 19, 16: 21, 17: 22, 18: 23, 19: 24, 20: 25}
    usual:
      0: [fire-bolt, ray-of-frost, shocking-grasp, acid-splash, light, chill-touch]
      1: [magic-missile, shield, mage-armor, sleep, burning-hands, thunderwave]
      2: [scorching-ray, misty-step, web, hold-person, shatter]
      3: [fireball, counterspell, hypnotic-pattern, lightning-bolt, haste]
      4: [polymorph, greater-invisibility, ice-storm, banishment]
      5: [cone-of-cold, wall-of-force, hold-monster]
      6: [chain-lightning, disintegrate]
      7: [finger-of-death, forcecage]
      8: [sunburst, maze]
      9: [meteor-swarm, power-word-kill]
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
