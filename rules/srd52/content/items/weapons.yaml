# `weapon` changes a base weapon, which is `among` those kinds: by default, any.
magic-weapon:
  name: Magic Weapon
  rarity: varies
  plus: yes
  weapon: {bonus: $plus}
magic-ammunition:
  name: Ammunition
  renews: never
  rarity: varies
  plus: yes
  charges: 1
  usually: 10
  modifiers:
    - {attack: $plus, needs: [ranged, weapon], if: [with_ammunition, not: {user_out_of: $item}]}
    - {counts_as: magical, needs: [ranged, weapon], if: {not: {user_out_of: $item}}}
  powers:
    - {use: automatic, when: hitting, range: 1000 ft, if: with_ammunition, charges: 1, effects: {damage: $plus}}
  not_simulated: losing a piece on a miss
ammunition-of-slaying:
  name: Ammunition of Slaying
  rarity: very rare
  consumed: yes
  kinds:
    {dragon: , aberration: , beast: , celestial: , construct: , elemental: , fey: , fiend: , giant: ,
     humanoid: , monstrosity: , ooze: , plant: , undead: }
  powers:
    - use: automatic
      when: hitting
      range: 1000 ft
      if: [with_ammunition, target_is: $kind]
      effects: {after_hit: {save: con, dc: 17, half: yes, failure: {damage: 6d10 force}}}
  not_simulated: losing a piece on a miss
berserker-axe:
  name: Berserker Axe
  rarity: rare
  attunement: yes
  weapon: {among: [greataxe, battleaxe, halberd], bonus: 1}
  bonus: {hp: level}
  modifiers: {attack: disadvantage, needs: weapon, if: {not: {with_weapon: $item}}}
  not_simulated: going berserk
dagger-of-venom:
  name: Dagger of Venom
  rarity: rare
  weapon: {among: dagger, bonus: 1}
  powers:
    # The blade is coated as it hits, which comes to the same.
    - name: poison
      when: hitting
      cost: [bonus_action, uses: 1]
      range: 60 ft
      if: [with_weapon: $item, user_playing]
      effects:
        after_hit: {save: con, dc: 15, failure: [damage: 2d10 poison, {inflict: poisoned, rounds: 1 minute}]}
dancing-sword:
  name: Dancing Sword
  rarity: very rare
  attunement: yes
  weapon: {among: [longsword, greatsword, rapier, scimitar, shortsword], tags: by_power}
  powers:
    - use: bonus_action
      range: 35 ft
      effects:
        attack: {damage: "$dice + max(str, dex * $finesse) $type", to_hit: "max(str, dex * $finesse) + proficiency", reach: 35 ft, spell: no, tags: magical}
  not_simulated: wielding it in hand, and where it hovers, which is anywhere within 30 feet
defender:
  name: Defender
  rarity: legendary
  attunement: yes
  weapon: {among: melee, bonus: 3}
  powers:
    - name: guard
      use: automatic
      when: turn_start
      target: self
      if: user_bloodied
      effects:
        modifiers: [ac: 3, {attack: -3, damage: -3, needs: weapon, if: {with_weapon: $item}}]
        until: source_starts
  not_simulated: the choice of how much bonus goes to Armor Class, which is all of it while Bloodied
dragon-slayer:
  name: Dragon Slayer
  rarity: rare
  weapon:
    bonus: 1
    on_hit: {damage: 3d6 $type, tags: with_the_hit, if: {target_is: dragon}}
dwarven-thrower:
  name: Dwarven Thrower
  rarity: very rare
  attunement: [dwarf, belt-of-dwarvenkind]
  weapon:
    among: warhammer
    bonus: 3
    reach: 5 ft
    range: 20/60 ft
    on_hit:
      - {damage: 1d8 force, tags: with_the_hit, if: ranged}
      - {damage: 1d8 force, tags: with_the_hit, if: [ranged, target_is: giant]}
flame-tongue:
  name: Flame Tongue
  rarity: rare
  attunement: yes
  weapon: {among: melee}
  powers:
    - name: ablaze
      use: bonus_action
      target: self
      effects: {modifiers: [{damage: 2d6, types: fire, if: {with_weapon: $item}}, illumination: 40 ft]}
  not_simulated: the flames going out when it is put away
frost-brand:
  name: Frost Brand
  rarity: very rare
  attunement: yes
  weapon: {among: &swords [longsword, glaive, greatsword, rapier, scimitar, shortsword], more_damage: 1d6 cold}
  resistances: fire
  not_simulated: putting out flames
giant-slayer:
  name: Giant Slayer
  rarity: rare
  weapon:
    bonus: 1
    on_hit:
      - {damage: 2d6 $type, tags: with_the_hit, if: {target_is: giant}}
      - {save: str, dc: 15, failure: {inflict: prone}, if: {target_is: giant}}
hammer-of-thunderbolts:
  name: Hammer of Thunderbolts
  renews: {dawn: 1d4 + 1}
  rarity: legendary
  attunement: yes
  weapon: {among: [maul, warhammer], bonus: 1}
  charges: 5
  powers:
    - name: hurled
      charges: 1
      effects:
        attack:
          ability: str
          to_hit: str + proficiency
          bonus: 1
          spell: no
          damage: $dice $type
          range: 20/60 ft
          on_hit:
            special: burst
            distance: 30 ft
            effects:
              {save: con, dc: 17, if: {not: {target_playing: yes}}, failure: {inflict: stunned, until: source_ends}}
  not_simulated: what it gains from a belt or gauntlets; hurling it as one attack of several
holy-avenger:
  name: Holy Avenger
  rarity: legendary
  attunement: paladin
  weapon:
    bonus: 3
    on_hit: {damage: 2d10 radiant, tags: with_the_hit, if: {target_is: [fiend, undead]}}
  powers:
    - name: aura
      use: automatic
      when: joining
      area: emanation (10 + $paladin / 17 * 20) ft
      target: allies
      effects: {zone: yes, follows: yes, inside: {modifiers: {save: advantage, needs: magical}}}
javelin-of-lightning:
  name: Javelin of Lightning
  rarity: uncommon
  weapon: {among: javelin, damage: 1d6 piercing or lightning}
  in_attack_action: ["Javelin of Lightning: Lightning Bolt"]
  powers:
    - name: Lightning Bolt
      uses: 1
      area: line 120 ft
      save: dex
      dc: 13
      half: yes
      effects: {damage: 4d6 lightning}
  not_simulated: the bolt stopping at its target
luck-blade:
  name: Luck Blade
  renews: never
  rarity: legendary
  attunement: yes
  weapon: {among: [longsword, glaive, greatsword, rapier, scimitar, sickle, shortsword], bonus: 1}
  modifiers: {save: 1}
  charges: 1
  powers: [{name: luck, when: failing, cost: {uses: 1}, effects: {reroll: yes}}]
  casts: {from: wish, charges: 1}
mace-of-disruption:
  name: Mace of Disruption
  rarity: rare
  attunement: yes
  weapon:
    among: mace
    on_hit:
      - {damage: 2d6 radiant, tags: with_the_hit, if: {target_is: [fiend, undead]}}
      - save: wis
        dc: 15
        if: {target_is: [fiend, undead], target_hp_at_most: 25}
        failure: {special: slay}
        success: {inflict: frightened, until: source_ends}
  modifiers: {illumination: 20 ft}
mace-of-smiting:
  name: Mace of Smiting
  rarity: rare
  weapon:
    among: mace
    bonus: 1
    on_hit:
      - {damage: 7 bludgeoning, tags: with_the_hit, if: rolled_20}
      - {damage: 7 bludgeoning, tags: with_the_hit, if: [rolled_20, target_is: construct]}
      - {special: slay, if: [rolled_20, target_is: construct, target_hp_at_most: 25]}
  modifiers: {attack: 2, damage: 2, needs: weapon, if: {with_weapon: $item, target_is: construct}}
mace-of-terror:
  name: Mace of Terror
  renews: {dawn: 1d3}
  rarity: rare
  attunement: yes
  weapon: {among: mace}
  charges: 3
  powers:
    - name: terror
      charges: 1
      area: emanation 30 ft
      target: enemies
      save: wis
      dc: 15
      effects:
        - {inflict: frightened, rounds: 1 minute, repeats_save: turn_end}
        - {special: fleeing, rounds: 1 minute, tags: while_frightened}
        - {special: no_opportunity_attacks, rounds: 1 minute, tags: while_frightened}
nine-lives-stealer:
  name: Nine Lives Stealer
  rarity: very rare
  attunement: yes
  weapon: {bonus: 2}
  powers:
    - name: life stealing
      use: automatic
      when: hitting
      range: 1000 ft
      if: [rolled_20, with_weapon: $item, target_hp_at_most: 99, not: {target_is: [construct, undead]}]
      effects: {after_hit: {save: con, dc: 15, failure: {special: slay}}}
  not_simulated: running out of charges
oathbow:
  name: Oathbow
  rarity: very rare
  attunement: yes
  weapon: {among: [longbow, shortbow]}
  powers:
    - name: sworn enemy
      cost: [free, uses: 1]
      range: 600 ft
      target: enemy
      effects:
        modifiers:
          - {attacked: advantage, needs: [source, ranged, weapon]}
          - {hit_taken: 3d6, types: piercing, needs: [source, ranged, weapon]}
          - {attacked: disadvantage, needs: [source, melee, weapon]}
  not_simulated: ignoring cover and long range; Disadvantage with other weapons against other foes
scimitar-of-speed:
  name: Scimitar of Speed
  rarity: very rare
  attunement: yes
  weapon: {among: scimitar, bonus: 2}
  powers: [{name: swift attack, use: bonus_action, effects: {attack: $item}}]
sun-blade:
  name: Sun Blade
  rarity: rare
  attunement: yes
  weapon:
    among: longsword
    ability:
    to_hit: max(str, dex) + proficiency
    damage: 1d8 + max(str, dex) radiant
    bonus: 2
    tags: finesse
    on_hit: {damage: 1d8 radiant, tags: with_the_hit, if: {target_is: undead}}
  modifiers: {sunlight: 15 ft}
  not_simulated: putting out its blade, or changing how far it shines
sword-of-life-stealing:
  name: Sword of Life Stealing
  rarity: rare
  attunement: yes
  weapon:
    among: *swords
    on_hit:
      - {damage: 15 necrotic, tags: with_the_hit, if: &alive [rolled_20, not: {target_is: [construct, undead]}]}
  powers:
    - name: life stealing
      use: automatic
      when: critical_hit
      target: self
      if: [with_weapon: $item, all: *alive]
      effects: {temporary_hp: 15}
  not_simulated: gaining less from a target that resists Necrotic damage
sword-of-sharpness:
  name: Sword of Sharpness
  rarity: very rare
  attunement: yes
  weapon:
    among: &blades [longsword, glaive, greatsword, scimitar]
    on_hit:
      - {damage: 14 slashing, tags: with_the_hit, if: rolled_20}
      - {inflict: exhaustion, if: rolled_20}
  not_simulated: its greater damage to objects
sword-of-wounding:
  name: Sword of Wounding
  rarity: rare
  attunement: yes
  weapon:
    among: *swords
    more_damage: 2d6 necrotic
    on_hit: {save: con, dc: 15, failure: {special: no_healing, rounds: 1 hour, repeats_save: turn_end}}
trident-of-fish-command:
  name: Trident of Fish Command
  renews: {dawn: 1d3}
  rarity: uncommon
  attunement: yes
  weapon: {among: trident}
  charges: 3
  casts: {from: dominate-beast, charges: 1, dc: 15, if: [target_is: beast, target_swims]}
vicious-weapon:
  name: Vicious Weapon
  rarity: rare
  weapon: {more_damage: 2d6 $type}
vorpal-sword:
  name: Vorpal Sword
  rarity: legendary
  attunement: yes
  weapon: {among: *blades, bonus: 3, tags: vorpal, on_hit: {special: beheading, if: rolled_20}}
weapon-of-warning:
  name: Weapon of Warning
  rarity: uncommon
  attunement: yes
  weapon: {}
  traits: forewarned
oil-of-sharpness:
  name: Oil of Sharpness
  rarity: very rare
  weapon:
    among:
      [longsword, battleaxe, dagger, glaive, greataxe, greatsword, halberd, handaxe, javelin, lance,
       morningstar, pike, rapier, scimitar, shortsword, sickle, spear, trident, war-pick, whip]
    bonus: 3
