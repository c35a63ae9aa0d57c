# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
# Monsters with special attacks. A monster's level is its Hit Dice.
boar:
  name: Boar
  description: Fights on until it is dead.
  type: animal
  level: 3
  hp: 25
  ac: 16
  speed: 40 ft
  stats: [15, 10, 17, 2, 13, 4]
  saves: {fortitude: 6, reflex: 3, will: 2}
  traits: [low_light_vision, stable, ferocity, {base_attack: 2}]
  attacks:
    - {name: Gore, to_hit: 4, damage: 1d8+3 piercing, natural: yes}
weasel:
  name: Weasel
  description: Bites, and does not let go.
  type: animal
  size: tiny
  hp: 2
  ac: 14
  speed: 20 ft
  climb: 20 ft
  stats: [3, 15, 10, 2, 12, 5]
  saves: {fortitude: 2, reflex: 4, will: 1}
  traits: [low_light_vision, weapon_finesse]
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d3-4 piercing
      natural: yes
      on_hit: {special: attach, effects: {damage: 1 piercing}}
wolverine:
  name: Wolverine
  description: A wound sends it into a rage.
  type: animal
  level: 3
  hp: 28
  ac: 14
  climb: 10 ft
  stats: [14, 15, 19, 2, 12, 10]
  saves: {fortitude: 7, reflex: 5, will: 2}
  traits: [low_light_vision, stable, blood_rage, {base_attack: 2}]
  attacks:
    - {name: Claw, to_hit: 4, damage: 1d4+2 slashing, natural: yes}
    - {name: Bite, to_hit: -1, damage: 1d6+1 piercing, natural: yes}
  multiattack: [2 x claw, bite]
lion:
  name: Lion
  description: Pounces, grabs and rakes.
  type: animal
  size: large
  level: 5
  hp: 32
  ac: 15
  speed: 40 ft
  stats: [21, 17, 15, 2, 12, 6]
  saves: {fortitude: 6, reflex: 7, will: 2}
  traits: [low_light_vision, stable, pounce, run_feat, {base_attack: 3}]
  attacks:
    - {name: Claw, to_hit: 7, damage: 1d4+5 slashing, natural: yes}
    - {name: Bite, to_hit: 2, damage: 1d8+2 piercing, natural: yes, on_hit: {special: improved_grab}}
    - {name: Rake, to_hit: 7, damage: 1d4+2 slashing, natural: yes, tags: {rake: 2}}
  multiattack: [2 x claw, bite]
viper:
  name: Viper
  description: A large snake whose venom saps Constitution.
  type: animal
  size: large
  level: 3
  hp: 13
  ac: 15
  speed: 20 ft
  climb: 20 ft
  swim: 20 ft
  initiative: 7
  stats: [10, 17, 11, 1, 12, 2]
  saves: {fortitude: 3, reflex: 6, will: 2}
  traits: [low_light_vision, weapon_finesse, {base_attack: 2}]
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d4 piercing
      natural: yes
      on_hit:
        special: poison
        dc: 11
        effects: {ability_damage: 1d6 con}
        secondary: {ability_damage: 1d6 con}
giant_constrictor:
  name: Giant constrictor
  description: A huge snake that grabs and crushes.
  type: animal
  size: huge
  level: 11
  hp: 63
  ac: 15
  speed: 20 ft
  climb: 20 ft
  swim: 20 ft
  stats: [25, 17, 13, 1, 12, 2]
  saves: {fortitude: 8, reflex: 10, will: 4}
  traits: [low_light_vision, {base_attack: 8}]
  attacks:
    - name: Bite
      to_hit: 13
      damage: 1d8+10 piercing
      reach: 10 ft
      natural: yes
      on_hit: {special: improved_grab}
    - {name: Constrict, to_hit: 0, damage: 1d8+10 bludgeoning, natural: yes, tags: [constrict]}
elephant:
  name: Elephant
  description: Tramples whatever is smaller.
  type: animal
  size: huge
  level: 11
  hp: 104
  ac: 15
  speed: 40 ft
  stats: [30, 10, 21, 2, 13, 7]
  saves: {fortitude: 12, reflex: 7, will: 6}
  traits: [low_light_vision, stable, {base_attack: 8}]
  attacks:
    - {name: Gore, to_hit: 16, damage: 2d8+15 piercing, reach: 10 ft, natural: yes}
    - {name: Slam, to_hit: 16, damage: 2d6+10 bludgeoning, reach: 10 ft, natural: yes}
    - {name: Stamp, to_hit: 11, damage: 2d6+5 bludgeoning, reach: 10 ft, natural: yes}
    - {name: Trample, to_hit: 0, damage: 2d8+15 bludgeoning, natural: yes, tags: {trample: 25}}
  multiattack: [slam, 2 x stamp]
crow_swarm:
  name: Crow swarm
  description: A flock of this project's own, whose pecks go on bleeding.
  type: animal
  size: large
  level: 3
  hp: 13
  ac: 16
  speed: 5 ft
  fly: 40 ft
  stats: [3, 15, 10, 2, 14, 4]
  saves: {fortitude: 3, reflex: 7, will: 3}
  traits: [low_light_vision, swarm, {base_attack: 2, touch_ac: 14, distraction: 11}]
  attacks:
    - name: Swarm
      to_hit: 0
      damage: 1d6 piercing
      natural: yes
      tags: [swarm_attack]
      on_hit: {inflict: wounded, unless: [undead, construct]}
cave_spider:
  name: Cave spider
  description: A web-throwing spider of this project's own, with eyes all around.
  type: vermin
  level: 3
  hp: 22
  ac: 14
  climb: 20 ft
  stats: [11, 17, 14, 0, 10, 2]
  saves: {fortitude: 5, reflex: 4, will: 1}
  traits: [darkvision: 60 ft, stable, weapon_finesse, immune_to_mind_effects, cannot_be_flanked, {base_attack: 2}]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 1d6 piercing
      natural: yes
      on_hit:
        special: poison
        dc: 13
        effects: {ability_damage: 1d6 str}
        secondary: {ability_damage: 2d6 str}
  powers:
    - name: Web
      uses: 6
      range: 50 ft
      tags: [extraordinary]
      effects:
        attack:
          to_hit: 5
          range: 10 ft
          tags: [touch, thrown]
          on_hit: {special: web, dc: 13, break_dc: 17, web_hp: 6, largest: large}
minotaur:
  name: Minotaur
  description: Opens with a charge, horns first.
  type: monstrous_humanoid
  size: large
  level: 6
  hp: 39
  ac: 14
  stats: [19, 10, 15, 7, 10, 8]
  saves: {fortitude: 6, reflex: 5, will: 5}
  traits: [darkvision: 60 ft, power_attack, uncanny_dodge, evil_aligned, chaotic_aligned, {base_attack: 6}]
  attacks:
    - name: Greataxe
      to_hit: 9
      damage: 3d6+6 slashing
      critical: x3
      reach: 10 ft
      tags: [two_handed, hafted]
    - {name: Gore, to_hit: 4, damage: 1d8+2 piercing, reach: 10 ft, natural: yes}
    - name: Powerful charge
      to_hit: 7
      damage: 4d6+6 piercing
      reach: 10 ft
      natural: yes
      tags: [powerful_charge]
  multiattack: [greataxe, greataxe -5, gore]
hill_giant:
  name: Hill giant
  description: Throws rocks, catches them, and trades accuracy for force.
  type: giant
  size: large
  level: 12
  hp: 102
  ac: 20
  stats: [25, 8, 19, 6, 10, 7]
  saves: {fortitude: 12, reflex: 3, will: 4}
  traits:
    - low_light_vision
    - {base_attack: 9}
    - power_attack
    - cleave
    - improved_bull_rush
    - improved_sunder
    - rock_catching
    - evil_aligned
    - chaotic_aligned
  attacks:
    - {name: Greatclub, to_hit: 16, damage: 2d8+10 bludgeoning, reach: 10 ft, tags: [two_handed, hafted]}
    - {name: Rock, to_hit: 8, damage: 2d6+7 bludgeoning, range: 120 ft, tags: [thrown, {rock: 15}]}
  multiattack: [greatclub, greatclub -5]
remorhaz:
  name: Remorhaz
  description: Swallows its prey into a furnace.
  type: magical_beast
  size: huge
  level: 7
  hp: 73
  ac: 20
  stats: [26, 13, 21, 5, 12, 10]
  saves: {fortitude: 10, reflex: 6, will: 3}
  traits: [darkvision: 60 ft, stable, power_attack, awesome_blow, improved_bull_rush, {base_attack: 7}]
  attacks:
    - name: Bite
      to_hit: 13
      damage: 2d8+12 piercing
      reach: 10 ft
      natural: yes
      on_hit:
        - special: improved_grab
        - special: swallow_whole
          effects: {damage: 2d8+12 bludgeoning + 8d6 fire}
          inner_ac: 15
          cut_out: 25
  not_simulated:
    - {name: Heat}
thoqqua:
  name: Thoqqua
  description: A molten worm that sets its victims alight.
  type: elemental
  level: 3
  hp: 16
  ac: 18
  stats: [15, 13, 13, 6, 12, 10]
  saves: {fortitude: 4, reflex: 2, will: 2}
  traits: [darkvision: 60 ft, immune_to_poison, immune_to_critical_hits, cannot_be_flanked, {base_attack: 2}]
  immunities: [paralysed, asleep, stunned, fire]
  vulnerabilities: [cold]
  attacks:
    - name: Slam
      to_hit: 4
      damage: 1d6+3 bludgeoning + 2d6 fire
      natural: yes
      on_hit: {save: reflex, dc: 12, failure: {inflict: burning, rounds: 1d4}}
    - {name: Heat, to_hit: 0, damage: 2d6 fire, natural: yes, tags: [retaliation]}
earth_elemental:
  name: Earth elemental
  description: A medium one, strongest against those who stand on the ground.
  type: elemental
  level: 4
  hp: 30
  ac: 18
  speed: 20 ft
  burrow: 20 ft
  stats: [21, 8, 17, 4, 11, 11]
  saves: {fortitude: 7, reflex: 0, will: 1}
  traits:
    - {base_attack: 3, darkvision: 60 ft}
    - immune_to_poison
    - immune_to_critical_hits
    - cannot_be_flanked
    - earth_mastery
    - earth_glide
    - push
    - power_attack
    - cleave
  immunities: [paralysed, asleep, stunned]
  attacks:
    - {name: Slam, to_hit: 8, damage: 1d8+7 bludgeoning, natural: yes}
squall:
  name: Squall
  description: An elemental of this project's own, made of wind and rain.
  type: elemental
  level: 4
  hp: 28
  ac: 17
  fly: 60 ft
  swim: 60 ft
  stats: [16, 16, 14, 4, 11, 11]
  saves: {fortitude: 4, reflex: 7, will: 1}
  traits:
    - {base_attack: 3, darkvision: 60 ft}
    - immune_to_poison
    - immune_to_critical_hits
    - cannot_be_flanked
    - air_mastery
    - water_mastery
    - hover
  immunities: [paralysed, asleep, stunned]
  attacks:
    - {name: Slam, to_hit: 10, damage: 1d8+8 bludgeoning, natural: yes}
hydra:
  name: Hydra
  description: Five heads, and two more for each one cut off.
  type: magical_beast
  size: huge
  level: 5
  hp: 55
  ac: 15
  speed: 20 ft
  swim: 20 ft
  stats: [17, 12, 20, 2, 10, 9]
  saves: {fortitude: 9, reflex: 5, will: 3}
  traits: [darkvision: 60 ft, low_light_vision, stable, combat_reflexes, {base_attack: 5, hydra: 5}]
  attacks:
    - {name: Bite, to_hit: 6, damage: 1d10+3 piercing, reach: 10 ft, natural: yes}
  powers:
    - {name: Fast healing, use: automatic, when: turn_start, tags: [extraordinary], effects: {heal: 15}}
basilisk:
  name: Basilisk
  description: Its gaze turns flesh to stone.
  type: magical_beast
  level: 6
  hp: 45
  ac: 16
  speed: 20 ft
  stats: [15, 8, 15, 2, 12, 11]
  saves: {fortitude: 9, reflex: 4, will: 3}
  traits: [darkvision: 60 ft, low_light_vision, stable, blind_fight, {base_attack: 6}]
  attacks:
    - {name: Bite, to_hit: 8, damage: 1d8+3 piercing, natural: yes}
  powers:
    - name: Petrifying gaze
      range: 30 ft
      save: fortitude
      dc: 13
      tags: [supernatural, gaze]
      effects: {inflict: petrified, unless: [undead, construct]}
wight:
  name: Wight
  description: Each blow takes a level.
  type: undead
  level: 4
  hp: 26
  ac: 15
  stats: [12, 12, 10, 11, 13, 15]
  saves: {fortitude: 1, reflex: 2, will: 5}
  traits: [darkvision: 60 ft, blind_fight, evil_aligned, lawful_aligned, {base_attack: 2}]
  immunities: [paralysed, asleep, stunned, sickened, shaken]
  attacks:
    - {name: Slam, to_hit: 3, damage: 1d4+1 bludgeoning, natural: yes, on_hit: {negative_levels: 1}}
  not_simulated:
    - {name: Create spawn}
wraith:
  name: Wraith
  description: Only magic harms it, and its touch drains Constitution.
  type: undead
  level: 5
  hp: 32
  ac: 15
  speed: 0 ft
  fly: 60 ft
  initiative: 7
  stats: [10, 16, 10, 14, 14, 15]
  saves: {fortitude: 1, reflex: 4, will: 6}
  traits:
    - darkvision: 60 ft
    - {base_attack: 2, touch_ac: 15, turn_resistance: 2}
    - incorporeal
    - hover
    - blind_fight
    - combat_reflexes
    - evil_aligned
    - lawful_aligned
  immunities: [paralysed, asleep, stunned, sickened, shaken]
  attacks:
    - name: Incorporeal touch
      to_hit: 5
      damage: 1d4 negative
      natural: yes
      tags: [touch]
      on_hit: {save: fortitude, dc: 14, unless: [undead, construct], failure: {ability_drain: 1d6 con}}
  not_simulated:
    - {name: Create spawn}
    - {name: Incorporeal traits, missing: passing through walls}
night_hawk:
  name: Night hawk
  description: A fiend of this project's own, which strikes in passing and has dark spells.
  type: outsider
  level: 8
  hp: 52
  ac: 18
  speed: 10 ft
  fly: 60 ft
  stats: [15, 18, 14, 12, 12, 16]
  saves: {fortitude: 8, reflex: 10, will: 7}
  skills: {concentration: 10}
  traits: [darkvision: 60 ft, flyby_attack, hover, combat_casting, evil_aligned, {base_attack: 8, spell_resistance: 14}]
  attacks:
    - {name: Claw, to_hit: 10, damage: 1d8+3 slashing, natural: yes}
  spellcasting: {ability: cha, level: 8}
  spells:
    - {from: unholy_blight, uses: 1, tags: [spell_like]}
    - {from: mirror_image, uses: 1, tags: [spell_like]}
    - {from: charm_person, uses: 1, tags: [spell_like]}
    - {from: dispel_magic, uses: 2, tags: [spell_like]}
    - {from: finger_of_death, uses: 1, dc: 12, tags: [spell_like]}
