# Built on the standard array, with average hit points, ability increases for feats and no magic
# items. Each level adapts the one before it.

cleric-1:
  name: Cleric
  description: A level-1 cleric in chain mail, with a shield and two slots.
  type: humanoid
  player: yes
  level: 1
  ac: 18
  hp: 10
  stats: {str: 14, dex: 10, con: 14, int: 8, wis: 17, cha: 12}
  saves: {wis: wis + proficiency, cha: cha + proficiency}
  skills: {medicine: wis + proficiency}
  traits: [shield]
  attacks: [mace]
  spellcasting: {ability: wis, slots: [2]}
  spells: [sacred-flame, spare-the-dying, bless, cure-wounds, guiding-bolt, healing-word]

cleric-5:
  from: cleric-1
  name: Cleric
  description: A level-5 cleric of Life, with Channel Divinity and Spirit Guardians.
  level: 5
  hp: 38
  stats: {wis: 18, con: 15}
  traits: [shield, disciple_of_life]
  pools: {channel divinity: 2}
  powers:
    - divine-spark-heal
    - from: divine-spark-harm
      effects: {damage: 1d8 + mod radiant}
      not_simulated: necrotic damage as a choice
    - turn-undead
  spellcasting: {slots: [4, 3, 2]}
  spells:
    - sacred-flame
    - spare-the-dying
    - bless
    - cure-wounds
    - guiding-bolt
    - healing-word
    - inflict-wounds
    - shield-of-faith
    - hold-person
    - dispel-magic
    - mass-healing-word
    - spirit-guardians
  not_simulated:
    - {name: Preserve Life}
    - {name: Life Domain Spells, missing: "Aid, Lesser Restoration and Revivify"}

cleric-11:
  from: cleric-5
  name: Cleric
  description: A level-11 cleric of Life, with Divine Strike, Flame Strike and Heal.
  level: 11
  hp: 80
  stats: {wis: 20}
  traits: [shield, disciple_of_life, blessed_healer]
  pools: {channel divinity: 3, divine intervention: 1}
  powers: [divine-spark-heal, divine-spark-harm, turn-undead, divine-strike, preserve-life]
  spellcasting: {slots: [4, 3, 3, 3, 2, 1]}
  spells:
    - sacred-flame
    - spare-the-dying
    - bane
    - bless
    - cure-wounds
    - guiding-bolt
    - healing-word
    - inflict-wounds
    - blindness
    - deafness
    - hold-person
    - dispel-magic
    - mass-healing-word
    - spirit-guardians
    - flame-strike
    - insect-plague
    - heal
    - aid
    - lesser-restoration
    - revivify
    - aura-of-life
    - death-ward
    - greater-restoration
    - mass-cure-wounds
    - {from: banishment, name: Banishment (Divine Intervention), pool: divine intervention}
    - {from: flame-strike, name: Flame Strike (Divine Intervention), pool: divine intervention}
    - {from: guardian-of-faith, name: Guardian of Faith (Divine Intervention), pool: divine intervention}
    - {from: insect-plague, name: Insect Plague (Divine Intervention), pool: divine intervention}
    - {from: mass-cure-wounds, name: Mass Cure Wounds (Divine Intervention), pool: divine intervention}
    - {from: revivify, name: Revivify (Divine Intervention), pool: divine intervention}
    - {from: spirit-guardians, name: Spirit Guardians (Divine Intervention), pool: divine intervention}
  not_simulated:
    - name: Divine Intervention
      missing: all but seven of its spells, which a cleric built from its class has
