paladin:
  name: Paladin
  subclass: [Oath of Devotion, Devotion, Serment de dévotion]
  hit_die: 10
  primary: [str, cha]
  saves: [wis, cha]
  training: [light, medium, heavy, shield, simple, martial]
  multiclass_training: [light, medium, shield, martial]
  improvements: [4, 8, 12, 16]
  # What it has unless a file says otherwise.
  priorities: [str, cha, con, wis, dex, int]
  background: Soldier
  skills: [persuasion, medicine]
  kit: [longsword, javelin, shield]
  nimble_kit: [rapier, dagger, shield]
  casting:
    ability: cha
    slots: half
    known:
      prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    usual:
      1: [bless, cure-wounds, shield-of-faith, divine-favor, command, searing-smite, heroism]
      2: [shining-smite, lesser-restoration, aid, magic-weapon]
      3: [revivify, dispel-magic]
      4: [banishment, death-ward]
      5: [greater-restoration]
  columns:
    channel_divinity: {3: 2, 11: 3}
  features:
    Epic Boon: {level: 19, choose: {from: epic boons}}
