# Wondrous items that are worn.
amulet-of-health:
  name: Amulet of Health
  rarity: rare
  attunement: yes
  at_least: {con: 19}
belt-of-dwarvenkind:
  name: Belt of Dwarvenkind
  rarity: rare
  attunement: yes
  bonus: {con: 2}
  resistances: poison
  modifiers: [darkvision: 60 ft, &hardy {save: advantage, against: poisoned}]
belt-of-giant-strength:
  name: Belt of Giant Strength
  rarity: varies
  attunement: yes
  kinds:
    hill: {score: 21}
    frost: {score: 23}
    stone: {score: 23}
    fire: {score: 25}
    cloud: {score: 27}
    storm: {score: 29}
  at_least: {str: $score}
boots-of-elvenkind:
  name: Boots of Elvenkind
  rarity: uncommon
  modifiers: &quiet {check: advantage, skill: stealth}
boots-of-levitation:
  name: Boots of Levitation
  rarity: rare
  attunement: yes
  casts: {from: levitate-willing, target: self}
boots-of-speed:
  name: Boots of Speed
  rarity: rare
  attunement: yes
  powers:
    - {use: bonus_action, target: self, effects: {special: boots_of_speed, rounds: 10 minutes}}
boots-of-striding-and-springing:
  name: Boots of Striding and Springing
  rarity: uncommon
  attunement: yes
  unslowed: yes
  powers:
    - {use: free, once_per_round: yes, tags: [movement: 10 ft], effects: {special: leap, distance: 30 ft}}
boots-of-the-winterlands:
  name: Boots of the Winterlands
  rarity: uncommon
  attunement: yes
  resistances: cold
  not_simulated: ignoring ice and snow
bracers-of-archery:
  name: Bracers of Archery
  rarity: uncommon
  attunement: yes
  proficient: {training: [longbow, shortbow]}
  modifiers: {damage: 2, if: {with_weapon: [longbow, shortbow]}}
bracers-of-defense:
  name: Bracers of Defense
  rarity: rare
  attunement: yes
  wearing: [no armour, no shield]
  bonus: {ac: 2}
brooch-of-shielding:
  name: Brooch of Shielding
  rarity: uncommon
  attunement: yes
  powers:
    - {use: automatic, when: joining, target: self, tags: stops_darts, effects: {modifiers: {resistance: force}}}
cape-of-the-mountebank:
  name: Cape of the Mountebank
  rarity: rare
  casts: {from: dimension-door, uses: 1}
circlet-of-blasting:
  name: Circlet of Blasting
  rarity: uncommon
  casts: {from: scorching-ray, uses: 1, to_hit: 5}
cloak-of-arachnida:
  name: Cloak of Arachnida
  rarity: very rare
  attunement: yes
  resistances: poison
  climb: speed
  traits: spider_climb
  casts: {from: web, uses: 1, dc: 13, area: cube 30 ft}
  not_simulated: walking through webs
cloak-of-displacement:
  name: Cloak of Displacement
  rarity: rare
  attunement: yes
  traits: displacement
cloak-of-elvenkind:
  name: Cloak of Elvenkind
  rarity: uncommon
  attunement: yes
  modifiers: *quiet
  traits: hard_to_spot
cloak-of-protection:
  name: Cloak of Protection
  rarity: uncommon
  attunement: yes
  bonus: {ac: 1}
  modifiers: {save: 1}
cloak-of-the-bat:
  name: Cloak of the Bat
  rarity: rare
  attunement: yes
  modifiers: [*quiet, {fly: 40 ft, if: &gloom {user_in_light: [dim, dark]}}]
  powers:
    - uses: 1
      target: self
      concentration: yes
      if: *gloom
      effects: {become: bat, keeps: [type, mind], form_hp: yes, ends: no_temporary_hp, rounds: 1 hour}
cloak-of-the-manta-ray:
  name: Cloak of the Manta Ray
  rarity: uncommon
  attunement: yes
  swim: 60 ft
eyes-of-charming:
  name: Eyes of Charming
  rarity: uncommon
  attunement: yes
  charges: 3
  casts: {from: charm-person, charges: 1, up_to: 3, dc: 13}
eyes-of-the-eagle:
  name: Eyes of the Eagle
  rarity: uncommon
  modifiers: &watchful {check: advantage, skill: perception}
gauntlets-of-ogre-power:
  name: Gauntlets of Ogre Power
  rarity: uncommon
  attunement: yes
  at_least: {str: 19}
gloves-of-missile-snaring:
  name: Gloves of Missile Snaring
  rarity: uncommon
  attunement: yes
  wearing: no shield
  powers: [{when: hit, needs: [ranged, weapon], effects: {reduce: 1d10 + dex}}]
gloves-of-swimming-and-climbing:
  name: Gloves of Swimming and Climbing
  rarity: uncommon
  attunement: yes
  climb: speed
  swim: speed
goggles-of-night:
  name: Goggles of Night
  rarity: uncommon
  traits: goggles_of_night
headband-of-intellect:
  name: Headband of Intellect
  rarity: uncommon
  attunement: yes
  at_least: {int: 19}
helm-of-brilliance:
  name: Helm of Brilliance
  renews: never
  rarity: very rare
  attunement: yes
  resistances: fire
  casts: # the mean number of each gem
    - {from: daylight, uses: 22, variants: no}
    - {from: fireball, uses: 16, dc: 18}
    - {from: prismatic-spray, uses: 5, dc: 18}
    - {from: wall-of-fire, uses: 11, dc: 18, variants: no}
  powers:
    - name: aura
      use: automatic
      when: joining
      area: emanation 30 ft
      effects: {zone: {damage: 1d6 radiant}, whom: {target_is: undead}, when: turn_start, follows: yes}
    - name: ablaze
      target: self
      effects: {modifiers: [{damage: 1d6, types: fire, needs: weapon}, illumination: 10 ft]}
  not_simulated: its glow near Undead, and its bursting in a fire
helm-of-telepathy:
  name: Helm of Telepathy
  rarity: uncommon
  attunement: yes
  casts: {from: suggestion, uses: 1, dc: 13}
helm-of-teleportation:
  name: Helm of Teleportation
  renews: {dawn: 1d3}
  rarity: rare
  attunement: yes
  charges: 3
  casts: {from: teleport, charges: 1}
mantle-of-spell-resistance:
  name: Mantle of Spell Resistance
  rarity: rare
  attunement: yes
  modifiers: &warded {save: advantage, needs: magical}
necklace-of-adaptation:
  name: Necklace of Adaptation
  rarity: uncommon
  attunement: yes
  modifiers: *hardy
necklace-of-fireballs:
  name: Necklace of Fireballs
  renews: never
  rarity: rare
  charges: 6 # the mean number of beads
  casts: {from: fireball, charges: 1, up_to: 5, dc: 15, range: 60 ft}
necklace-of-prayer-beads:
  name: Necklace of Prayer Beads
  rarity: rare
  attunement: [cleric, druid, paladin]
  casts: # four beads, one of each of the commonest kinds
    - {from: bless, uses: 1, use: bonus_action}
    - {from: cure-wounds, uses: 1, use: bonus_action, cast_at: 2}
    - {from: greater-restoration, uses: 1, use: bonus_action, variants: no}
    - {from: shining-smite, uses: 1}
  not_simulated: other sets of beads
periapt-of-health:
  name: Periapt of Health
  rarity: uncommon
  attunement: yes
  modifiers: *hardy
  powers: [{uses: 1, target: self, effects: {heal: 2d4 + 2}}]
periapt-of-proof-against-poison:
  name: Periapt of Proof against Poison
  rarity: rare
  attunement: yes
  immunities: [poison, poisoned]
periapt-of-wound-closure:
  name: Periapt of Wound Closure
  rarity: uncommon
  attunement: yes
  traits: wound_closure
robe-of-eyes:
  name: Robe of Eyes
  rarity: rare
  attunement: yes
  modifiers: [*watchful, {darkvision: 120 ft, truesight: 120 ft}]
  not_simulated: being blinded by Light or Daylight
robe-of-scintillating-colors:
  name: Robe of Scintillating Colors
  renews: {dawn: 1d3}
  rarity: very rare
  attunement: yes
  charges: 3
  powers:
    - charges: 1
      area: emanation 30 ft
      effects:
        - {save: wis, dc: 15, if: target_sees_user, failure: {inflict: stunned, until: source_ends}}
        - on_self: yes
          modifiers: [{attacked: disadvantage, if: target_sees_user}, illumination: 30 ft]
          until: source_ends
robe-of-stars:
  name: Robe of Stars
  rarity: very rare
  attunement: yes
  modifiers: {save: 1}
  casts: {from: magic-missile, uses: 6, cast_at: 5}
  not_simulated: leaving for the Astral Plane
robe-of-the-archmagi:
  name: Robe of the Archmagi
  rarity: legendary
  attunement: [sorcerer, warlock, wizard]
  unarmoured_ac: 15 + dex
  bonus: {spell_attack: 2, spell_dc: 2}
  traits: magic_resistance
scarab-of-protection:
  name: Scarab of Protection
  renews: never
  rarity: legendary
  attunement: yes
  charges: 12
  bonus: {ac: 1}
  modifiers: *warded
  powers:
    - when: failing
      use: reaction
      charges: 1
      if: {any: [against_school: necromancy, against_creature: undead]}
      effects: {overturn: yes, rolls: save}
slippers-of-spider-climbing:
  name: Slippers of Spider Climbing
  rarity: uncommon
  attunement: yes
  climb: speed
  traits: spider_climb
talisman-of-pure-good:
  name: Talisman of Pure Good
  renews: never
  rarity: legendary
  attunement: [cleric, paladin]
  charges: 7
  bonus: {spell_attack: 2}
  powers:
    - &fissure
      charges: 1
      range: 120 ft
      target: enemy
      effects: {save: dex, dc: 20, failure: {special: slay}, success: {damage: 4d6 psychic}}
  not_simulated: the Disadvantage of Fiends and Undead; sparing a target in the air
talisman-of-ultimate-evil:
  name: Talisman of Ultimate Evil
  renews: never
  rarity: legendary
  attunement: yes
  charges: 6
  bonus: {spell_attack: 2}
  powers:
    - *fissure
    - name: curse
      use: automatic
      when: turn_end
      target: self
      if: {not: {user_is: [fiend, undead]}}
      effects: {damage: 8d6 necrotic}
  not_simulated: the Disadvantage of Celestials; sparing a target in the air
winged-boots:
  name: Winged Boots
  renews: {dawn: 1d4}
  rarity: uncommon
  attunement: yes
  charges: 4
  powers: [{charges: 1, target: self, effects: {modifiers: {fly: 30 ft}, rounds: 1 hour}}]
wings-of-flying:
  name: Wings of Flying
  rarity: rare
  attunement: yes
  powers: [{uses: 1, target: self, effects: {modifiers: {fly: 60 ft}, rounds: 1 hour}}]
