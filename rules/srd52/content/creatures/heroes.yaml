# Built on the standard array, with average hit points, ability increases for feats and no magic
# items. Each level adapts the one before it.

fighter-1:
  name: Fighter
  description: A level-1 fighter in chain mail, with heavy weapons and Second Wind.
  type: humanoid
  player: yes
  level: 1
  ac: 16
  hp: 12
  stats: {str: 17, dex: 14, con: 14, int: 8, wis: 12, cha: 10}
  saves: {str: str + proficiency, con: con + proficiency}
  skills: {athletics: str + proficiency, perception: wis + proficiency}
  traits: [great_weapon_fighting, savage_attacker, second_wind: 2]
  weapon_mastery: 3
  attacks: [greatsword, greataxe, javelin]

fighter-5:
  from: fighter-1
  name: Fighter
  description: A level-5 Champion in splint, with two attacks and Action Surge.
  level: 5
  ac: 17
  hp: 44
  stats: {str: 18, con: 15}
  traits:
    - great_weapon_fighting
    - savage_attacker
    - improved_critical
    - tactical_shift
    - {second_wind: 3, action_surge: 1}
  modifiers: {initiative: advantage}
  weapon_mastery: 4
  attacks: [greatsword, maul, javelin]
  multiattack: 2
  not_simulated:
    - {name: Tactical Mind}
    - {name: Remarkable Athlete, missing: "the move after a critical hit, and advantage on Athletics"}

fighter-11:
  from: fighter-5
  name: Fighter
  description: A level-11 Champion in plate, with three attacks and Indomitable.
  level: 11
  ac: 19 # with the Defense style
  hp: 103
  stats: {str: 20, dex: 15, con: 16}
  traits:
    - great_weapon_fighting
    - savage_attacker
    - improved_critical
    - tactical_shift
    - {second_wind: 4, action_surge: 1, indomitable: 11}
  weapon_mastery: 5
  attacks: [greatsword, maul, longsword, warhammer, javelin]
  multiattack: 3
  not_simulated:
    - {name: Tactical Mind}
    - {name: Remarkable Athlete, missing: "the move after a critical hit, and advantage on Athletics"}
    - {name: Tactical Master}
    - {name: Heroic Warrior}

rogue-1:
  name: Rogue
  description: A level-1 rogue with two blades, a bow and Sneak Attack.
  type: humanoid
  player: yes
  level: 1
  ac: 14
  hp: 10
  stats: {str: 8, dex: 17, con: 14, int: 12, wis: 14, cha: 10}
  saves: {dex: dex + proficiency, int: int + proficiency}
  skills:
    acrobatics: dex + proficiency
    stealth: dex + 2 * proficiency
    perception: wis + 2 * proficiency
  initiative: dex + proficiency # Alert
  traits: {sneak_attack: 1}
  weapon_mastery: 2
  attacks: [shortsword, dagger, shortbow]
  not_simulated:
    - {name: Alert, missing: the swap of initiative}

rogue-5:
  from: rogue-1
  name: Rogue
  description: A level-5 Thief who climbs, with Cunning Action and Uncanny Dodge.
  level: 5
  ac: 16
  hp: 38
  climb: 30 ft
  stats: {dex: 18, con: 15}
  traits: [sneak_attack: 3, cunning_action, steady_aim, uncanny_dodge]
  not_simulated:
    - {name: Alert, missing: the swap of initiative}
    - {name: Cunning Strike}
    - {name: Fast Hands}

rogue-11:
  from: rogue-5
  name: Rogue
  description: A level-11 Thief with Evasion and a 6d6 Sneak Attack.
  level: 11
  ac: 17
  hp: 91
  stats: {dex: 20, con: 16, wis: 15}
  traits: [sneak_attack: 6, cunning_action, steady_aim, uncanny_dodge, evasion]
  not_simulated:
    - {name: Alert, missing: the swap of initiative}
    - {name: Cunning Strike}
    - {name: Fast Hands}
    - {name: Reliable Talent}
    - {name: Supreme Sneak}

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
  powers: [divine-spark-heal, divine-spark-harm, turn-undead]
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
  pools: {channel divinity: 3}
  powers: [divine-spark-heal, divine-spark-harm, turn-undead, divine-strike]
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
  not_simulated:
    - {name: Preserve Life}
    - {name: Life Domain Spells, missing: those that its list of spells lacks}
    - {name: Blessed Healer}
    - {name: Divine Intervention}

wizard-1:
  name: Wizard
  description: A level-1 wizard with Magic Missile and Shield.
  type: humanoid
  player: yes
  level: 1
  ac: 15 # Mage Armor, cast beforehand; Arcane Recovery gave the slot back
  hp: 8
  stats: {str: 8, dex: 14, con: 14, int: 17, wis: 12, cha: 10}
  saves: {int: int + proficiency, wis: wis + proficiency}
  attacks: [dagger]
  spellcasting: {ability: int, slots: [2]}
  spells: [fire-bolt, ray-of-frost, shocking-grasp, burning-hands, magic-missile, shield]

wizard-5:
  from: wizard-1
  name: Wizard
  description: A level-5 Evoker with Fireball and Counterspell.
  level: 5
  hp: 32
  stats: {int: 18, con: 15}
  traits: [potent_cantrip]
  spellcasting: {slots: [4, 3, 2]}
  spells:
    - fire-bolt
    - ray-of-frost
    - shocking-grasp
    - magic-missile
    - shield
    - thunderwave
    - misty-step
    - scorching-ray
    - counterspell
    - fireball
    - lightning-bolt

wizard-11:
  from: wizard-5
  name: Wizard
  description: A level-11 Evoker who spares allies, with Cone of Cold and Disintegrate.
  level: 11
  hp: 68
  stats: {int: 20}
  traits: [potent_cantrip, sculpt_spells]
  spellcasting: {slots: [4, 3, 3, 3, 2, 1]}
  spells:
    - fire-bolt
    - ray-of-frost
    - shocking-grasp
    - magic-missile
    - shield
    - thunderwave
    - misty-step
    - scorching-ray
    - counterspell
    - fireball
    - lightning-bolt
    - greater-invisibility
    - black-tentacles
    - ice-storm
    - cone-of-cold
    - hold-monster
    - disintegrate
  not_simulated:
    - {name: Empowered Evocation}
