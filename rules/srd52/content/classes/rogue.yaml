rogue:
  name: Rogue
  subclass: [Thief, Voleur]
  hit_die: 8
  primary: [dex]
  saves: [dex, int]
  training: [light, simple, martial finesse, martial light]
  multiclass_training: [light]
  improvements: [4, 8, 10, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [dex, con, wis, int, cha, str]
  background: Criminal
  skills: [stealth, perception, acrobatics, athletics]
  kit: [shortsword, dagger, shortbow]
  columns:
    sneak_attack: {1: 1, 3: 2, 5: 3, 7: 4, 9: 5, 11: 6, 13: 7, 15: 8, 17: 9, 19: 10}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
