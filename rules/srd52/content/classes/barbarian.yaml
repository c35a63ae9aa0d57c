barbarian:
  name: Barbarian
  subclass: [Path of the Berserker, Berserker, Voie du Berserker]
  hit_die: 12
  primary: [str]
  saves: [str, con]
  training: [light, medium, shield, simple, martial]
  multiclass_training: [shield, martial]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [str, con, dex, wis, cha, int]
  background: Soldier
  skills: [athletics, perception]
  kit: [greataxe, handaxe, javelin]
  columns:
    rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
    rage_damage: {1: 2, 9: 3, 16: 4}
    weapon_mastery: {1: 2, 4: 3, 10: 4}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
