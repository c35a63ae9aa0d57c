air-elemental:
  name: Air Elemental
  description: A hovering gale that shrugs off weapons. CR 5.
  type: elemental
  size: large
  ac: 15
  hp: 90
  speed: 10 ft
  fly: 90 ft
  stats: [14, 20, 14, 6, 10, 6]
  resistances: [bludgeoning, lightning, piercing, slashing]
  immunities: [poison, thunder]
  condition_immunities:
    [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [hover, proficiency: 3]
  attacks:
    - {name: Thunderous Slam, to_hit: 8, damage: 2d8+5 thunder, reach: 10 ft}
  multiattack: 2
  not_simulated:
    - {name: Air Form}
    - {name: Whirlwind}

azer-sentinel:
  name: Azer Sentinel
  description: A brass guard that scorches its neighbours as its turn ends. CR 2.
  type: elemental
  ac: 17
  hp: 39
  stats: [17, 12, 15, 12, 13, 10]
  saves: {con: 4}
  immunities: [fire, poison, poisoned]
  attacks:
    - {name: Burning Hammer, to_hit: 5, damage: 1d10+3 bludgeoning + 1d6 fire}
  powers:
    - name: Fire Aura
      use: automatic
      when: turn_end
      area: emanation 5 ft
      target: enemies
      effects: {damage: 1d10 fire}

basilisk:
  name: Basilisk
  description: A sluggish lizard; two failed saves against its gaze turn a creature to stone. CR 3.
  type: monstrosity
  ac: 15
  hp: 52
  speed: 20 ft
  stats: [16, 8, 15, 2, 8, 7]
  attacks:
    - {name: Bite, to_hit: 5, damage: 2d6+3 piercing + 2d6 poison}
  powers:
    - name: Petrifying Gaze
      use: bonus_action
      recharge: 4-6
      area: cone 30 ft
      save: con
      dc: 12
      effects:
        - inflict: restrained
          until: target_ends
          when: turn_end
          effects: {save: con, failure: {inflict: petrified}}
  not_simulated:
    - {name: Petrifying Gaze, missing: its own reflection}

ghoul:
  name: Ghoul
  description: A corpse-eater with a paralysing claw. CR 1.
  type: undead
  ac: 12
  hp: 22
  stats: [13, 15, 10, 7, 10, 6]
  immunities: [poison, charmed, exhaustion, poisoned]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d6+2 piercing + 1d6 necrotic}
    - name: Claw
      to_hit: 4
      damage: 1d4+2 slashing
      on_hit:
        - save: con
          dc: 10
          if: {not: {target_is: [undead, elf]}}
          failure: {inflict: paralyzed, until: target_ends}
  multiattack: 2 x Bite

grick:
  name: Grick
  description: A climbing worm that holds its prey in its tentacles. CR 2.
  type: aberration
  ac: 14
  hp: 54
  climb: 30 ft
  stats: [14, 14, 11, 3, 14, 5]
  skills: {stealth: 4}
  attacks:
    - {name: Beak, to_hit: 4, damage: 2d6+2 piercing}
    - name: Tentacles
      to_hit: 4
      damage: 1d10+2 slashing
      on_hit: {inflict: grappled, dc: 12, if: {target_size_at_most: medium}}
  multiattack: [Beak, Tentacles]

hippogriff:
  name: Hippogriff
  description: A flying mount that strikes in passing. CR 1.
  type: monstrosity
  size: large
  ac: 11
  hp: 26
  speed: 40 ft
  fly: 60 ft
  stats: [17, 13, 13, 2, 12, 8]
  skills: {perception: 5}
  traits: [flyby, mount]
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d8+3 slashing}
  multiattack: 2

merrow:
  name: Merrow
  description: A sea brute that reels its victims in with a harpoon. CR 2.
  type: monstrosity
  size: large
  ac: 13
  hp: 45
  speed: 10 ft
  swim: 40 ft
  stats: [18, 15, 15, 8, 10, 9]
  attacks:
    - name: Bite
      to_hit: 6
      damage: 1d4+4 piercing
      on_hit: {inflict: poisoned, until: source_ends}
    - {name: Claw, to_hit: 6, damage: 2d4+4 slashing}
    - name: Harpoon
      to_hit: 6
      damage: 2d6+4 piercing
      reach: 5 ft
      range: 20/60 ft
      on_hit: {pull: 15 ft, if: {target_size_at_most: large}}
  multiattack: 2
  not_simulated:
    - {name: Harpoon, missing: pulling less than the full distance}

owlbear:
  name: Owlbear
  description: A fast, heavy predator that climbs. CR 3.
  type: monstrosity
  size: large
  ac: 13
  hp: 59
  speed: 40 ft
  climb: 40 ft
  stats: [20, 12, 17, 3, 12, 7]
  skills: {perception: 5}
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d8+5 slashing}
  multiattack: 2

skeleton:
  name: Skeleton
  description: An undead archer, brittle under blunt weapons. CR 1/4.
  type: undead
  ac: 14
  hp: 13
  stats: [10, 16, 15, 6, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  attacks:
    - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing}
    - {name: Shortbow, to_hit: 5, damage: 1d6+3 piercing, range: 80/320 ft, tags: [two_handed]}

steam-mephit:
  name: Steam Mephit
  description: A hazy imp that scalds, and bursts when it dies. CR 1/4.
  type: elemental
  size: small
  ac: 10
  hp: 17
  fly: 30 ft
  stats: [5, 11, 10, 11, 10, 12]
  skills: {stealth: 2}
  immunities: [fire, poison, exhaustion, poisoned]
  modifiers: {attacked: disadvantage}
  attacks:
    - {name: Claw, to_hit: 2, damage: 1d4 slashing + 1d4 fire}
  powers:
    - name: Steam Breath
      recharge: 6
      area: cone 15 ft
      save: con
      dc: 10
      half: yes
      effects: [damage: 2d4 fire, {modifiers: {speed: -10 ft}, until: source_ends}]
    - name: Death Burst
      use: automatic
      when: slain
      area: emanation 5 ft
      save: dex
      dc: 10
      half: yes
      effects: {damage: 2d4 fire}
  not_simulated:
    - {name: Blurred Form, missing: its end while the mephit is Incapacitated}
    - {name: Steam Breath, missing: ignoring the resistance that water gives}

vrock:
  name: Vrock
  description: A vulture demon with choking spores and a stunning cry. CR 6.
  type: fiend
  size: large
  ac: 15
  hp: 152
  speed: 40 ft
  fly: 60 ft
  stats: [17, 15, 18, 8, 13, 8]
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, magic_resistance, proficiency: 3]
  attacks:
    - {name: Shred, to_hit: 6, damage: 2d6+3 piercing + 3d6 poison}
  multiattack: 2
  powers:
    - name: Spores
      recharge: 6
      area: emanation 20 ft
      save: con
      dc: 15
      effects:
        - inflict: poisoned
          repeats_save: turn_end
          when: turn_start
          effects: {damage: 1d10 poison}
    - name: Stunning Screech
      uses: 1
      area: emanation 20 ft
      effects:
        - save: con
          dc: 15
          if: {not: {target_is: demon}}
          failure: [damage: 3d6 thunder, {inflict: stunned, until: source_ends}]
  not_simulated:
    - {name: Spores, missing: holy water ending them}

wight:
  name: Wight
  description: An undead warrior whose touch lowers the hit point maximum. CR 3.
  type: undead
  ac: 14
  hp: 82
  initiative: 4
  stats: [15, 14, 16, 10, 13, 15]
  skills: {perception: 3, stealth: 4}
  resistances: [necrotic]
  immunities: [poison, exhaustion, poisoned]
  attacks:
    - {name: Necrotic Sword, to_hit: 4, damage: 1d8+2 slashing + 1d8 necrotic}
    - {name: Necrotic Bow, to_hit: 4, damage: 1d8+2 piercing + 1d8 necrotic, range: 150/600 ft}
  multiattack: [any, any or Life Drain]
  powers:
    - name: Life Drain
      save: con
      dc: 13
      effects: [damage: 1d8+2 necrotic, special: reduce_maximum]
  not_simulated:
    - {name: Sunlight Sensitivity}

winter-wolf:
  name: Winter Wolf
  description: A pack hunter that trips its prey and breathes frost. CR 3.
  type: monstrosity
  size: large
  ac: 13
  hp: 75
  speed: 50 ft
  stats: [18, 13, 14, 7, 12, 8]
  skills: {perception: 5, stealth: 5}
  immunities: [cold]
  traits: [pack_tactics]
  attacks:
    - name: Bite
      to_hit: 6
      damage: 2d6+4 piercing
      on_hit: {inflict: prone, if: {target_size_at_most: large}}
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 15 ft
      save: con
      dc: 12
      half: yes
      effects: {damage: 4d8 cold}

worg:
  name: Worg
  description: A goblin's mount, with a mind of its own; its bite sets up the next attack. CR 1/2.
  type: fey
  size: large
  ac: 13
  hp: 26
  speed: 50 ft
  stats: [16, 13, 13, 7, 11, 8]
  skills: {perception: 4}
  traits: [independent_mount]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 1d8+3 piercing
      on_hit: {modifiers: {attacked: advantage}, until: source_starts, ends: attacked}

zombie:
  name: Zombie
  description: A shambling corpse that may refuse to drop. CR 1/4.
  type: undead
  ac: 8
  hp: 15
  speed: 20 ft
  stats: [13, 6, 16, 3, 6, 5]
  saves: {wis: 0}
  immunities: [poison, exhaustion, poisoned]
  traits: [undead_fortitude]
  attacks:
    - {name: Slam, to_hit: 3, damage: 1d8+1 bludgeoning}
