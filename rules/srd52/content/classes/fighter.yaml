fighter:
  name: Fighter
  subclass: [Champion]
  hit_die: 10
  primary: [str or dex]
  saves: [str, con]
  training: [light, medium, heavy, shield, simple, martial]
  multiclass_training: [light, medium, shield, martial]
  improvements: [4, 6, 8, 12, 14, 16]
  # What it has unless a file says otherwise.
  priorities: [str, con, dex, wis, cha, int]
  background: Soldier
  skills: [perception, acrobatics]
  kit: [greatsword, flail, javelin]
  nimble_kit: [longbow, shortsword, scimitar]
  columns:
    second_wind: {1: 2, 4: 3, 10: 4}
    weapon_mastery: {1: 3, 4: 4, 10: 5, 16: 6}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
