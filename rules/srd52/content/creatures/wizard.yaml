# Built on the standard array, with average hit points, ability increases for feats and no magic
# items. Each level adapts the one before it.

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
  traits: [potent_cantrip, sculpt_spells, empowered_evocation]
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
