ranger:
  name: Ranger
  subclass: [Hunter, Chasseur]
  hit_die: 10
  primary: [dex, wis]
  saves: [str, dex]
  training: [light, medium, shield, simple, martial]
  multiclass_training: [light, medium, shield, martial]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [dex, wis, con, str, int, cha]
  background: Soldier
  skills: [perception, stealth, survival]
  kit: [longbow, shortsword, scimitar]
  casting:
    ability: wis
    slots: half
    known:
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    usual:
      1: [cure-wounds, ensnaring-strike, entangle, longstrider, fog-cloud]
      2: [spike-growth, aid, lesser-restoration, barkskin]
      3: [conjure-animals, revivify, protection-from-energy]
      4: [conjure-woodland-beings, stoneskin]
      5: [greater-restoration]
  columns:
    favored_enemy: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
