bandit:
  name: Bandit
  description: A highway robber with a blade and a crossbow. CR 1/8.
  type: humanoid
  ac: 12
  hp: 11
  stats: [11, 12, 12, 10, 10, 10]
  attacks:
    - {name: Scimitar, to_hit: 3, damage: 1d6+1 slashing}
    - name: Light Crossbow
      to_hit: 3
      damage: 1d8+1 piercing
      range: 80/320 ft
      tags: [two_handed]

berserker:
  name: Berserker
  description: An axe-wielder who fights better once bloodied. CR 2.
  type: humanoid
  ac: 13
  hp: 67
  stats: [16, 12, 17, 9, 11, 9]
  traits: [bloodied_fury]
  attacks:
    - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing, tags: [two_handed]}

commoner:
  name: Commoner
  description: A villager with a club. CR 0.
  type: humanoid
  ac: 10
  hp: 4
  stats: [10, 10, 10, 10, 10, 10]
  attacks:
    - {name: Club, to_hit: 2, damage: 1d4 bludgeoning}
  not_simulated:
    - {name: Training}

goblin-warrior:
  name: Goblin Warrior
  description: A skirmisher that slips away or hides as a bonus action. CR 1/4.
  type: fey
  size: small
  ac: 15
  hp: 10
  stats: [8, 15, 10, 10, 8, 8]
  skills: {stealth: 6}
  traits: [nimble_escape, advantage_damage: 4]
  attacks:
    - {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing}
    - {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 80/320 ft, tags: [two_handed]}

grimlock:
  name: Grimlock
  description: An eyeless climber that needs no light to find its prey. CR 1/4.
  type: aberration
  ac: 11
  hp: 11
  climb: 30 ft
  stats: [16, 12, 12, 9, 8, 6]
  skills: {athletics: 5, perception: 3, stealth: 5}
  traits: {blindsight: 30 ft}
  attacks:
    - {name: Bone Cudgel, to_hit: 5, damage: 1d6+3 bludgeoning + 1d4 psychic}

kobold-warrior:
  name: Kobold Warrior
  description: Feeble alone, accurate in a crowd. CR 1/8.
  type: dragon
  size: small
  ac: 14
  hp: 7
  stats: [7, 15, 9, 8, 7, 8]
  traits: [pack_tactics]
  attacks:
    - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5 ft, range: 20/60 ft}
  not_simulated:
    - {name: Sunlight Sensitivity}

mage:
  name: Mage
  description: An enemy caster with Fireball, Shield and Counterspell. CR 6.
  type: humanoid
  ac: 15
  hp: 81
  stats: [9, 14, 11, 17, 12, 11]
  saves: {int: 6, wis: 4}
  skills: {perception: 4}
  traits: {proficiency: 3}
  attacks:
    - {name: Arcane Burst, to_hit: 6, damage: 3d8+3 force, reach: 5 ft, range: 120 ft}
  multiattack: 3
  spellcasting: {ability: int, dc: 14}
  pools: {protective magic: 3}
  spells:
    - {from: fireball, uses: 2}
    - {from: invisibility, uses: 2}
    - {from: cone-of-cold, uses: 1}
    - {from: misty-step, uses: 3}
    - {from: counterspell, pool: protective magic}
    - {from: shield, pool: protective magic}
  not_simulated:
    - {name: Fly}

merfolk-skirmisher:
  name: Merfolk Skirmisher
  description: A swimmer whose chill spear slows what it hits. CR 1/8.
  type: elemental
  ac: 11
  hp: 11
  speed: 10 ft
  swim: 40 ft
  stats: [10, 13, 12, 11, 14, 12]
  attacks:
    - name: Ocean Spear
      to_hit: 2
      damage: 1d6 piercing + 1d4 cold
      reach: 5 ft
      range: 20/60 ft
      on_hit: {modifiers: {speed: -10 ft}, until: target_ends}

ogre:
  name: Ogre
  description: A big, slow-witted bruiser, easy to hit and hard to fell. CR 2.
  type: giant
  size: large
  ac: 11
  hp: 68
  speed: 40 ft
  stats: [19, 8, 16, 5, 7, 7]
  attacks:
    - {name: Greatclub, to_hit: 6, damage: 2d8+4 bludgeoning, tags: [two_handed]}
    - {name: Javelin, to_hit: 6, damage: 2d6+4 piercing, reach: 5 ft, range: 30/120 ft}

pirate:
  name: Pirate
  description: A knife-fighter who can trade a stab for a disarming grin. CR 1.
  type: humanoid
  ac: 14
  hp: 33
  initiative: 5
  stats: [10, 16, 12, 8, 12, 14]
  saves: {dex: 5, cha: 4}
  attacks:
    - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing, reach: 5 ft, range: 20/60 ft}
  multiattack: [Dagger, Dagger or Enthralling Panache]
  powers:
    - name: Enthralling Panache
      range: 30 ft
      save: wis
      dc: 12
      effects: {inflict: charmed, until: source_starts}

sprite:
  name: Sprite
  description: A tiny flier that turns invisible and shoots charming arrows. CR 1/4.
  type: fey
  size: tiny
  ac: 15
  hp: 10
  speed: 10 ft
  fly: 40 ft
  stats: [3, 18, 10, 14, 13, 11]
  skills: {perception: 3, stealth: 8}
  attacks:
    - {name: Needle Sword, to_hit: 6, damage: 1d4+4 piercing}
    - name: Enchanting Bow
      to_hit: 6
      damage: 1 piercing
      range: 40/160 ft
      on_hit: {inflict: charmed, until: source_starts}
  spells:
    - {from: invisibility, target: self, slotted: no}

tough-boss:
  name: Tough Boss
  description: A gang leader whose hammer knocks people back. CR 4.
  type: humanoid
  ac: 16
  hp: 82
  stats: [17, 14, 16, 11, 10, 11]
  saves: {str: 5, con: 5, cha: 2}
  traits: [pack_tactics]
  attacks:
    - name: Warhammer
      to_hit: 5
      damage: 2d8+3 bludgeoning
      on_hit: {push: 10 ft, if: {target_size_at_most: large}}
    - name: Heavy Crossbow
      to_hit: 4
      damage: 2d10+2 piercing
      range: 100/400 ft
      tags: [two_handed]
  multiattack: 2
  not_simulated:
    - {name: Warhammer, missing: pushing less than the full distance}

troll:
  name: Troll
  description: A long-armed giant that heals each turn unless burnt by fire or acid. CR 5.
  type: giant
  size: large
  ac: 15
  hp: 94
  stats: [18, 13, 20, 7, 9, 7]
  skills: {perception: 5}
  traits:
    - {proficiency: 3, regeneration: 15}
    - regeneration_stopped_by_acid
    - regeneration_stopped_by_fire
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d6+4 slashing, reach: 10 ft}
  multiattack: 3
  not_simulated:
    - {name: Loathsome Limbs}
    - {name: Charge}
