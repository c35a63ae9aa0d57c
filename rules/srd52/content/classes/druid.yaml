druid:
  name: Druid
  subclass: [Circle of the Land, Land, Cercle de la Terre]
  hit_die: 8
  primary: [wis]
  saves: [int, wis]
  training: [light, shield, simple]
  multiclass_training: [light, shield]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [wis, con, dex, int, cha, str]
  background: Sage
  skills: [perception, medicine]
  kit: [quarterstaff, shield]
  casting:
    ability: wis
    slots: full
    known:
      cantrips: {1: 2, 4: 3, 10: 4}
      prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17,
        15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
    usual:
      0: [produce-flame, starry-wisp, poison-spray, shillelagh, spare-the-dying]
      1: [healing-word, entangle, thunderwave, faerie-fire, cure-wounds, ice-knife]
      2: [moonbeam, spike-growth, hold-person, flaming-sphere]
      3: [call-lightning, conjure-animals, dispel-magic, revivify]
      4: [polymorph, ice-storm, wall-of-fire, blight]
      5: [cone-of-cold, mass-cure-wounds, insect-plague]
      6: [heal, sunbeam]
      7: [fire-storm, reverse-gravity]
      8: [sunburst, befuddlement]
      9: [foresight, shapechange]
  columns:
    wild_shape: {2: 2, 6: 3, 17: 4}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
