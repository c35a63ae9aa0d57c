monk:
  name: Monk
  subclass: [Warrior of the Open Hand, Open Hand, Way of the Open Hand, Credo de la Paume]
  hit_die: 8
  primary: [dex, wis]
  saves: [str, dex]
  training: [simple, martial light]
  multiclass_training: []
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [dex, wis, con, str, int, cha]
  background: Soldier
  skills: [acrobatics, stealth]
  kit: [spear, dagger]
  columns:
    martial_arts: {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}
    unarmored_movement: {2: 10 ft, 6: 15 ft, 10: 20 ft, 14: 25 ft, 18: 30 ft}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
