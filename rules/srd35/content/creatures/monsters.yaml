# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
# A monster's level is its Hit Dice.
goblin:
  name: Goblin
  description: A small warrior with a morningstar and javelins.
  type: humanoid
  size: small
  hp: 5
  ac: 15
  stats: [11, 13, 12, 10, 9, 6]
  saves: {fortitude: 3, reflex: 1, will: -1}
  traits: [darkvision: 60 ft, {base_attack: 1, shield: 1}]
  attacks:
    - {name: Morningstar, to_hit: 2, damage: 1d6 bludgeoning or piercing, tags: [hafted]}
    - {name: Javelin, to_hit: 3, damage: 1d4 piercing, range: 30 ft, tags: [thrown]}
orc:
  name: Orc
  description: A warrior whose falchion threatens on 18 to 20.
  type: humanoid
  hp: 5
  ac: 13
  stats: [17, 11, 12, 8, 7, 6]
  saves: {fortitude: 3, reflex: 0, will: -2}
  traits: [darkvision: 60 ft, light_sensitivity, {base_attack: 1}]
  attacks:
    - {name: Falchion, to_hit: 4, damage: 2d4+4 slashing, critical: 18-20, tags: [two_handed]}
    - {name: Javelin, to_hit: 1, damage: 1d6+3 piercing, range: 30 ft, tags: [thrown]}
gnoll:
  name: Gnoll
  description: A raider with battleaxe, steel shield and shortbow.
  type: humanoid
  level: 2
  hp: 11
  ac: 15
  stats: [15, 10, 13, 8, 11, 8]
  saves: {fortitude: 4, reflex: 0, will: 0}
  traits: [darkvision: 60 ft, power_attack, {base_attack: 1, shield: 2}]
  attacks:
    - {name: Battleaxe, to_hit: 3, damage: 1d8+2 slashing, critical: x3, tags: [hafted]}
    - {name: Shortbow, to_hit: 1, damage: 1d6 piercing, critical: x3, range: 60 ft}
worg:
  name: Worg
  description: A cunning wolf whose bite trips.
  type: magical_beast
  level: 4
  hp: 30
  ac: 14
  speed: 50 ft
  stats: [17, 15, 15, 6, 14, 10]
  saves: {fortitude: 6, reflex: 6, will: 3}
  traits: [darkvision: 60 ft, low_light_vision, stable, {base_attack: 4}]
  attacks:
    - {name: Bite, to_hit: 7, damage: 1d6+4 piercing, natural: yes, on_hit: {special: trip}}
  not_simulated:
    - {name: Scent}
winter_wolf:
  name: Winter wolf
  description: Breathes frost.
  type: magical_beast
  size: large
  level: 6
  hp: 51
  ac: 15
  speed: 50 ft
  initiative: 5
  stats: [18, 13, 16, 9, 13, 10]
  saves: {fortitude: 8, reflex: 6, will: 3}
  traits: [darkvision: 60 ft, low_light_vision, stable, {base_attack: 6}]
  immunities: [cold]
  vulnerabilities: [fire]
  attacks:
    - name: Bite
      to_hit: 9
      damage: 1d8+6 piercing + 1d6 cold
      natural: yes
      on_hit: {special: trip}
  powers:
    - name: Breath
      area: cone 15 ft
      recharge: 5-6
      save: reflex
      dc: 16
      half: yes
      tags: [supernatural]
      effects: {damage: 4d6 cold}
  not_simulated:
    - {name: Scent}
    - {name: Breath, missing: "the wait of 1d4 rounds, which is a recharge roll here"}
owlbear:
  name: Owlbear
  description: Grapples whatever its claws hit.
  type: magical_beast
  size: large
  level: 5
  hp: 52
  ac: 15
  stats: [21, 12, 21, 2, 12, 10]
  saves: {fortitude: 9, reflex: 5, will: 2}
  traits: [darkvision: 60 ft, low_light_vision, {base_attack: 5}]
  attacks:
    - {name: Claw, to_hit: 9, damage: 1d6+5 slashing, natural: yes, on_hit: {special: improved_grab}}
    - {name: Bite, to_hit: 4, damage: 1d8+2 piercing, natural: yes}
  multiattack: [2 x claw, bite]
  not_simulated:
    - {name: Scent}
ogre:
  name: Ogre
  description: A giant with 10 feet of reach.
  type: giant
  size: large
  level: 4
  hp: 29
  ac: 16
  stats: [21, 8, 15, 6, 10, 7]
  saves: {fortitude: 6, reflex: 0, will: 1}
  traits: [darkvision: 60 ft, low_light_vision, {base_attack: 3}]
  attacks:
    - {name: Greatclub, to_hit: 8, damage: 2d8+7 bludgeoning, reach: 10 ft, tags: [two_handed, hafted]}
    - {name: Javelin, to_hit: 1, damage: 1d8+5 piercing, range: 30 ft, tags: [thrown]}
ogre_mage:
  name: Ogre mage
  description: Regenerates and resists spells.
  type: giant
  size: large
  level: 5
  hp: 37
  ac: 18
  speed: 40 ft
  fly: 40 ft
  initiative: 4
  stats: [21, 10, 17, 14, 14, 17]
  saves: {fortitude: 7, reflex: 1, will: 3}
  skills: {concentration: 11}
  traits:
    - {base_attack: 3, regeneration: 5, spell_resistance: 19, darkvision: 90 ft}
    - low_light_vision
    - combat_expertise
  attacks:
    - name: Greatsword
      to_hit: 7
      damage: 3d6+7 slashing
      critical: 19-20
      reach: 10 ft
      tags: [two_handed]
    - {name: Longbow, to_hit: 2, damage: 2d6 piercing, critical: x3, range: 100 ft}
  spellcasting: {ability: cha, level: 9}
  spells:
    - {from: cone_of_cold, uses: 1, tags: [spell_like]}
    - {from: invisibility, slotted: no, tags: [spell_like, dismissible]}
  not_simulated:
    - {name: Spell-like abilities, missing: "darkness, charm person, gaseous form, polymorph and sleep"}
troll:
  name: Troll
  description: Only fire and acid wound it for good.
  type: giant
  size: large
  level: 6
  hp: 63
  ac: 16
  stats: [23, 14, 23, 6, 9, 6]
  saves: {fortitude: 11, reflex: 4, will: 3}
  traits: [darkvision: 90 ft, low_light_vision, {base_attack: 4, regeneration: 5}]
  attacks:
    - name: Claw
      to_hit: 9
      damage: 1d6+6 slashing
      reach: 10 ft
      natural: yes
      on_hit: {rend: 2d6+9 slashing}
    - {name: Bite, to_hit: 4, damage: 1d6+3 piercing, reach: 10 ft, natural: yes}
  multiattack: [2 x claw, bite]
  not_simulated:
    - {name: Scent}
zombie:
  name: Zombie
  description: A dead commoner that takes one action a round, and shrugs off all but blades.
  type: undead
  level: 2
  hp: 16
  ac: 11
  stats: [12, 8, 10, 0, 10, 1]
  saves: {fortitude: 0, reflex: -1, will: 3}
  traits: [darkvision: 60 ft, single_actions, {base_attack: 1}]
  modifiers: {damage_taken: -5, types: [bludgeoning, piercing], needs: weapon}
  immunities: [paralysed, asleep, stunned, sickened, shaken]
  attacks:
    - {name: Slam, to_hit: 2, damage: 1d6+1 bludgeoning, natural: yes}
ghoul:
  name: Ghoul
  description: Its bite and claws paralyse.
  type: undead
  level: 2
  hp: 13
  ac: 14
  stats: [13, 15, 10, 13, 14, 12]
  saves: {fortitude: 0, reflex: 2, will: 5}
  traits: [darkvision: 60 ft, {base_attack: 1, turn_resistance: 2}]
  immunities: [paralysed, asleep, stunned, sickened, shaken]
  attacks:
    - name: Bite
      to_hit: 2
      damage: 1d6+1 piercing
      natural: yes
      on_hit: {save: fortitude, dc: 12, failure: {inflict: paralysed, rounds: 1d4+1}}
    - name: Claw
      to_hit: 0
      damage: 1d3 slashing
      natural: yes
      on_hit: {save: fortitude, dc: 12, failure: {inflict: paralysed, rounds: 1d4+1}}
  multiattack: [bite, 2 x claw]
  not_simulated:
    - {name: Ghoul fever}
    - {name: Paralysis, missing: an elf's immunity}
ghast:
  name: Ghast
  description: A greater ghoul.
  base: ghoul
  level: 4
  hp: 29
  ac: 17
  stats: [17, 17, 10, 13, 14, 16]
  saves: {fortitude: 1, reflex: 4, will: 6}
  traits: [darkvision: 60 ft, {base_attack: 2, turn_resistance: 2}]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 1d8+3 piercing
      natural: yes
      on_hit: {save: fortitude, dc: 15, failure: {inflict: paralysed, rounds: 1d4+1}}
    - name: Claw
      to_hit: 3
      damage: 1d4+1 slashing
      natural: yes
      on_hit: {save: fortitude, dc: 15, failure: {inflict: paralysed, rounds: 1d4+1}}
  powers:
    - name: Stench
      use: automatic
      when: turn_end
      area: emanation 10 ft
      target: enemy
      save: fortitude
      dc: 15
      effects: {inflict: sickened}
  not_simulated:
    - {name: Ghoul fever}
    - {name: Stench, missing: "it is tested as each of the ghast's turns ends, and a save gives no immunity"}
archmage:
  name: Archmage
  description: A level 13 wizard of this project's own, with experience to burn.
  type: humanoid
  level: 13
  hp: 60
  ac: 15
  stats: [8, 14, 14, 20, 12, 10]
  saves: {fortitude: 6, reflex: 6, will: 9}
  skills: {concentration: 18}
  traits: {base_attack: 6, touch_ac: 15, spare_xp: 500}
  attacks:
    - {name: Quarterstaff, to_hit: 5, damage: 1d6-1 bludgeoning, tags: [two_handed, hafted]}
  spellcasting: {ability: int, slots: [6, 5, 5, 5, 4, 2, 1]}
  spells:
    - shocking_grasp
    - blindness
    - deafness
    - lightning_bolt
    - dimension_door
    - {from: magic_missile, name: Quickened magic missile, level: 5, use: swift}
    - acid_fog
    - limited_wish
  not_simulated:
    - {name: Familiar}
