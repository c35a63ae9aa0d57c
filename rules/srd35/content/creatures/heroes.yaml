# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
fighter:
  name: Fighter
  description: A level 6 dwarf with axe and shield, a heavy crossbow and a torch.
  type: humanoid
  level: 6
  hp: 55
  ac: 21
  speed: 20 ft
  stats: [17, 12, 16, 10, 12, 6]
  saves: {fortitude: 8, reflex: 3, will: 3}
  skills: {intimidate: 7}
  traits: [darkvision: 60 ft, heavy_armour, stable, {base_attack: 6, shield: 2, confirm_bonus: 4}]
  modifiers: {save: 2, needs: magical}
  attacks:
    - {name: Waraxe, to_hit: 11, damage: 1d10+6 slashing, critical: x3, tags: [hafted]}
    - name: Heavy crossbow
      to_hit: 7
      damage: 1d10 piercing
      critical: 19-20
      range: 120 ft
      tags: [heavy_crossbow]
    - {name: Torch, to_hit: 5, damage: 1d3+3 bludgeoning + 1 fire, tags: [torch, hafted]}
  multiattack: [waraxe, waraxe -5]
  powers: [potion_of_healing, oil_of_magic_weapon]
  not_simulated:
    - {name: Dwarven traits, missing: "the bonuses against orcs, goblinoids, giants and poison"}
barbarian:
  name: Barbarian
  description: A level 5 half-orc with a reach weapon, and a greatsword on her back.
  type: humanoid
  level: 5
  hp: 48
  ac: 16
  speed: 40 ft
  stats: [18, 14, 14, 8, 10, 8]
  saves: {fortitude: 6, reflex: 3, will: 1}
  skills: {intimidate: 7}
  traits: [darkvision: 60 ft, uncanny_dodge, combat_reflexes, {base_attack: 5}]
  attacks:
    - name: Glaive
      to_hit: 10
      damage: 1d10+6 slashing
      critical: x3
      reach: 10 ft
      least_reach: 10 ft
      tags: [two_handed, hafted]
    - name: Greatsword
      to_hit: 9
      damage: 2d6+6 slashing
      critical: 19-20
      tags: [two_handed, sheathed]
  powers: [rage, potion_of_healing]
  not_simulated:
    - {name: Improved uncanny dodge}
rogue:
  name: Rogue
  description: A level 5 elf with rapier, shortbow and a dagger up the sleeve.
  type: humanoid
  level: 5
  hp: 25
  ac: 18
  stats: [12, 18, 12, 12, 10, 12]
  saves: {fortitude: 2, reflex: 8, will: 1}
  skills: {bluff: 9, escape_artist: 12, sense_motive: 8}
  traits: [low_light_vision, evasion, uncanny_dodge, precise_shot, {base_attack: 3, sneak_attack: 3}]
  attacks:
    - {name: Rapier, to_hit: 8, damage: 1d6+1 piercing, critical: 18-20}
    - {name: Shortbow, to_hit: 7, damage: 1d6 piercing, critical: x3, range: 60 ft}
    - name: Dagger
      to_hit: 7
      damage: 1d4+1 piercing or slashing
      critical: 19-20
      reach: 5 ft
      range: 10 ft
      tags: [light, hidden]
  powers: [potion_of_healing]
  not_simulated:
    - {name: Elven traits, missing: "immunity to sleep, and the bonus against enchantments"}
monk:
  name: Monk
  description: A level 5 human whose full attack is a flurry of blows.
  type: humanoid
  level: 5
  hp: 31
  ac: 16
  speed: 40 ft
  stats: [14, 14, 12, 10, 16, 8]
  saves: {fortitude: 5, reflex: 6, will: 7}
  traits: [evasion, improved_unarmed_strike, combat_reflexes, {base_attack: 3, touch_ac: 16}]
  attacks:
    - {name: Unarmed strike, to_hit: 5, damage: 1d8+2 bludgeoning, unarmed: yes, tags: [magical]}
  multiattack: [2 x unarmed strike -1]
  not_simulated:
    - {name: Bonus feats, missing: the one of level 1}
    - {name: Still mind}
cleric:
  name: Cleric
  description: A level 5 human healer who turns undead.
  type: humanoid
  level: 5
  hp: 36
  ac: 19
  speed: 20 ft
  stats: [14, 10, 14, 10, 17, 13]
  saves: {fortitude: 6, reflex: 1, will: 7}
  skills: {concentration: 10, heal: 11}
  traits: [heavy_armour, {base_attack: 3, shield: 1, turns_undead: 5}]
  attacks:
    - {name: Heavy mace, to_hit: 6, damage: 1d8+2 bludgeoning}
  spellcasting: {ability: wis, slots: [5, 4, 3]}
  spells: [cure_light_wounds, bless, aid, calm_emotions, hold_person, sound_burst, water_walk]
  not_simulated:
    - {name: Domains}
grave_priest:
  name: Grave priest
  description: A level 5 human cleric who channels negative energy, and rebukes undead.
  base: cleric
  traits: [heavy_armour, {base_attack: 3, shield: 1, rebukes_undead: 5}]
  spells: [inflict_light_wounds, bane, obscuring_mist, hold_person, silence, water_walk]
wizard:
  name: Wizard
  description: A level 5 human with a wand, a scroll and a light crossbow.
  type: humanoid
  level: 5
  hp: 24
  ac: 12
  stats: [8, 14, 14, 18, 12, 10]
  saves: {fortitude: 3, reflex: 3, will: 5}
  skills: {concentration: 10}
  traits: {base_attack: 2}
  attacks:
    - name: Light crossbow
      to_hit: 4
      damage: 1d8 piercing
      critical: 19-20
      range: 80 ft
      tags: [crossbow]
    - {name: Quarterstaff, to_hit: 1, damage: 1d6-1 bludgeoning, tags: [two_handed, hafted]}
  spellcasting: {ability: int, slots: [4, 3, 2]}
  spells:
    - magic_missile
    - shocking_grasp
    - mage_armour
    - burning_hands
    - scorching_ray
    - invisibility
    - deafness
    - fireball
    - deep_slumber
    - summon_worg
  powers: [wand_of_magic_missile, scroll_of_lightning_bolt]
  not_simulated:
    - {name: Familiar}
veteran:
  name: Veteran
  description: A level 6 human fighter who hews through a crowd with a greataxe.
  type: humanoid
  level: 6
  hp: 52
  ac: 19
  speed: 20 ft
  stats: [18, 12, 14, 10, 10, 8]
  saves: {fortitude: 7, reflex: 3, will: 2}
  traits:
    - {base_attack: 6}
    - heavy_armour
    - good_aligned
    - power_attack
    - cleave
    - great_cleave
    - improved_overrun
    - improved_sunder
    - diehard
  attacks:
    - {name: Greataxe, to_hit: 11, damage: 1d12+7 slashing, critical: x3, tags: [two_handed, hafted, magical]}
    - {name: Dagger, to_hit: 10, damage: 1d4+4 piercing or slashing, critical: 19-20, tags: [light]}
    - {name: Rock, to_hit: 3, damage: 1d6+4 bludgeoning, range: 10 ft, tags: [thrown, {rock: 15}]}
  multiattack: [greataxe, greataxe -5]
duellist:
  name: Duellist
  description: A level 6 human fighter who darts in and out, and trips with a flail.
  type: humanoid
  level: 6
  hp: 45
  ac: 18
  stats: [16, 16, 12, 13, 10, 8]
  saves: {fortitude: 6, reflex: 5, will: 2}
  traits:
    - {base_attack: 6}
    - dodge
    - mobility
    - spring_attack
    - combat_expertise
    - improved_trip
    - improved_unarmed_strike
    - improved_grapple
  attacks:
    - {name: Flail, to_hit: 10, damage: 1d8+4 bludgeoning, tags: [hafted, trips, magical]}
  multiattack: [flail, flail -5]
archer:
  name: Archer
  description: A level 6 gnome fighter who shoots on the run.
  type: humanoid
  size: small
  level: 6
  hp: 42
  ac: 19
  speed: 20 ft
  stats: [12, 19, 12, 10, 12, 8]
  saves: {fortitude: 7, reflex: 7, will: 4}
  traits:
    - {base_attack: 6, save_against_illusion: 2, save_against_poison: 2, dodges_giants: 4}
    - point_blank_shot
    - precise_shot
    - rapid_shot
    - shot_on_the_run
    - dodge
    - mobility
    - quick_draw
  attacks:
    - {name: Longbow, to_hit: 12, damage: 1d6+2 piercing, critical: x3, range: 110 ft, tags: [magical]}
    - {name: Dagger, to_hit: 8, damage: 1d3+1 piercing or slashing, critical: 19-20, tags: [light]}
  multiattack: [longbow, longbow -5]
sorcerer:
  name: Sorcerer
  description: A level 6 human who wards friends and weakens foes.
  type: humanoid
  level: 6
  hp: 28
  ac: 13
  stats: [8, 14, 14, 10, 10, 18]
  saves: {fortitude: 4, reflex: 4, will: 5}
  skills: {concentration: 11}
  traits: [combat_casting, eschew_materials, {base_attack: 3, spell_penetration: 2}]
  attacks:
    - {name: Quarterstaff, to_hit: 2, damage: 1d6-1 bludgeoning, tags: [two_handed, hafted]}
  spellcasting: {ability: cha, slots: [7, 6, 4]}
  spells: [magic_missile, ray_of_enfeeblement, blur, acid_arrow, displacement]
