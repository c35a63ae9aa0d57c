warrior:
  name: Warrior
  description: Holds the line behind a shield, and knocks blades out of hands.
  profession: warrior
  hp: 26
  ac: 16
  stats: {str: 16, dex: 12, con: 14, int: 10, wis: 10, cha: 12}
  shield: yes
  weapons: [long_sword, mace]
  powers: [disarming_blow, shouted_order]

barbarian:
  name: Barbarian
  description: Two axes, or one great one.
  profession: barbarian
  hp: 30
  ac: 13
  stats: {str: 18, dex: 12, con: 16, int: 8, wis: 10, cha: 8}
  weapons: [hand_axe, {from: hand_axe, name: Second axe}, great_axe]

ranger:
  name: Ranger
  description: Shoots first, then changes to two blades.
  profession: ranger
  hp: 21
  ac: 14
  stats: {str: 12, dex: 16, con: 12, int: 10, wis: 14, cha: 8}
  weapons: [long_bow, short_sword, dagger]

rogue:
  name: Rogue
  description: Slips out of control zones, and carries a bomb.
  profession: rogue
  hp: 18
  ac: 15
  stats: {str: 10, dex: 18, con: 10, int: 12, wis: 10, cha: 12}
  weapons: [short_sword, dagger, cudgel]
  powers: [tumble, fire_bomb]

priest:
  name: Priest
  description: Heals, and breaks bones with a mace.
  profession: priest
  hp: 22
  ac: 15
  stats: {str: 14, dex: 10, con: 12, int: 10, wis: 16, cha: 12}
  shield: yes
  weapons: [mace, sling]
  powers: [mend]

mage:
  name: Mage
  description: Harms what steel cannot.
  profession: mage
  hp: 15
  ac: 12
  stats: {str: 8, dex: 14, con: 10, int: 18, wis: 12, cha: 10}
  weapons: [wand, dagger]
  powers: [flame_fan]
