# Under `casts`, `charges` is a spell's price, and `up_to` the most that raise its level.
wand-of-binding:
  name: Wand of Binding
  renews: {dawn: 1d6 + 1}
  rarity: rare
  attunement: yes
  charges: 7
  casts: [{from: hold-monster, charges: 5, dc: 17}, {from: hold-person, charges: 2, dc: 17}]
wand-of-enemy-detection:
  name: Wand of Enemy Detection
  rarity: rare
  attunement: yes
  not_simulated: sensing in which direction a hidden enemy is
wand-of-fear:
  name: Wand of Fear
  renews: {dawn: 1d6 + 1}
  rarity: rare
  attunement: yes
  charges: 7
  casts:
    - {from: command-flee, charges: 1, dc: 15}
    - {from: command-grovel, charges: 1, dc: 15}
    - {from: fear, charges: 3, dc: 15, area: cone 60 ft}
wand-of-fireballs:
  name: Wand of Fireballs
  renews: {dawn: 1d6 + 1}
  rarity: rare
  attunement: spellcaster
  charges: 7
  casts: {from: fireball, charges: 1, up_to: 3, dc: 15}
wand-of-lightning-bolts:
  name: Wand of Lightning Bolts
  renews: {dawn: 1d6 + 1}
  rarity: rare
  attunement: spellcaster
  charges: 7
  casts: {from: lightning-bolt, charges: 1, up_to: 3, dc: 15}
wand-of-magic-missiles:
  name: Wand of Magic Missiles
  renews: {dawn: 1d6 + 1}
  rarity: uncommon
  charges: 7
  casts: {from: magic-missile, charges: 1, up_to: 3}
wand-of-paralysis:
  name: Wand of Paralysis
  renews: {dawn: 1d6 + 1}
  rarity: rare
  attunement: spellcaster
  charges: 7
  powers:
    - charges: 1
      range: 60 ft
      save: con
      dc: 15
      effects: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
wand-of-polymorph:
  name: Wand of Polymorph
  renews: {dawn: 1d6 + 1}
  rarity: very rare
  attunement: spellcaster
  charges: 7
  casts: {from: polymorph, charges: 1, dc: 15}
wand-of-the-war-mage:
  name: Wand of the War Mage
  rarity: varies
  attunement: spellcaster
  plus: yes
  bonus: {spell_attack: $plus}
  traits: war_mage
wand-of-web:
  name: Wand of Web
  renews: {dawn: 1d6 + 1}
  rarity: uncommon
  attunement: spellcaster
  charges: 7
  casts: {from: web, charges: 1, dc: 13}
wand-of-wonder:
  name: Wand of Wonder
  rarity: rare
  attunement: yes
  not_simulated: its table of random effects
rod-of-absorption:
  name: Rod of Absorption
  rarity: very rare
  attunement: yes
  powers:
    - &absorb {when: enemy_casts, range: 1000 ft, if: spell_at_user, effects: negate}
  not_simulated: its store of energy, as a limit and as slots; the caster keeps its slot
rod-of-alertness:
  name: Rod of Alertness
  rarity: very rare
  attunement: yes
  modifiers: [initiative: advantage, {check: advantage, skill: perception}]
  casts: {from: see-invisibility}
  powers:
    - name: aura
      uses: 1
      area: emanation 60 ft
      target: allies
      effects: {zone: yes, light: bright, rounds: 10 minutes, inside: {modifiers: {ac: 1, save: 1}}}
  not_simulated: its aura's dim light, and finding hidden creatures in it
rod-of-lordly-might:
  name: Rod of Lordly Might
  rarity: legendary
  attunement: yes
  weapon: {among: [mace, battleaxe, spear], bonus: 3}
  powers:
    - name: drain life
      <<: &on_a_hit {when: hitting, cost: {uses: 1}, range: 10 ft, if: [melee, with_weapon: $item]}
      effects: {after_hit: {save: con, dc: 17, failure: [damage: 4d6 necrotic, {heal: 2d6, on_self: yes}]}}
    - name: paralyze
      <<: *on_a_hit
      effects:
        after_hit: {save: con, dc: 17, failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}}
    - name: terror
      uses: 1
      area: emanation 30 ft
      target: enemies
      save: wis
      dc: 17
      effects: {inflict: frightened, rounds: 1 minute, repeats_save: turn_end}
  not_simulated: changing its form in a fight, and its fiery blade; its drain heals 2d6 for half of 4d6
rod-of-rulership:
  name: Rod of Rulership
  rarity: rare
  attunement: yes
  powers:
    - uses: 1
      area: emanation 120 ft
      target: enemies
      save: wis
      dc: 15
      effects: {inflict: charmed, rounds: 8 hours, ends: harmed_by_source_side}
staff-of-charming:
  name: Staff of Charming
  renews: {dawn: 1d8 + 2}
  rarity: rare
  attunement: &casters [bard, cleric, druid, sorcerer, warlock, wizard]
  charges: 10
  casts: [{from: charm-person, charges: 1}, {from: command, charges: 1}]
  powers:
    - name: resistance
      when: failing
      cost: {uses: 1}
      if: {against_school: enchantment}
      effects: {overturn: yes, rolls: save}
  not_simulated: reflecting an enchantment
staff-of-fire:
  name: Staff of Fire
  renews: {dawn: 1d6 + 4}
  rarity: very rare
  attunement: &elementalists [druid, sorcerer, warlock, wizard]
  charges: 10
  resistances: fire
  casts: [{from: burning-hands, charges: 1}, {from: fireball, charges: 3}, {from: wall-of-fire, charges: 4}]
staff-of-frost:
  name: Staff of Frost
  renews: {dawn: 1d6 + 4}
  rarity: very rare
  attunement: *elementalists
  charges: 10
  resistances: cold
  casts:
    - {from: cone-of-cold, charges: 5}
    - {from: fog-cloud, charges: 1}
    - {from: ice-storm, charges: 4}
    - {from: wall-of-ice, charges: 4}
staff-of-healing:
  name: Staff of Healing
  renews: {dawn: 1d6 + 4}
  rarity: rare
  attunement: [bard, cleric, druid]
  charges: 10
  casts:
    - {from: cure-wounds, charges: 1, up_to: 4}
    - {from: lesser-restoration, charges: 2}
    - {from: mass-cure-wounds, charges: 5}
staff-of-power:
  name: Staff of Power
  renews: {dawn: 2d8 + 4}
  rarity: very rare
  attunement: &mages [sorcerer, warlock, wizard]
  weapon: {among: quarterstaff, bonus: 2}
  charges: 20
  bonus: {ac: 2, spell_attack: 2}
  modifiers: {save: 2}
  casts:
    - {from: cone-of-cold, charges: 5}
    - {from: fireball, charges: 5, cast_at: 5}
    - {from: globe-of-invulnerability, charges: 6}
    - {from: hold-monster, charges: 5}
    - {from: levitate, charges: 2}
    - {from: lightning-bolt, charges: 5, cast_at: 5}
    - {from: magic-missile, charges: 1}
    - {from: ray-of-enfeeblement, charges: 1}
    - {from: wall-of-force, charges: 5}
  not_simulated: breaking it
staff-of-striking:
  name: Staff of Striking
  renews: {dawn: 1d6 + 4}
  rarity: very rare
  attunement: yes
  weapon: {among: quarterstaff, bonus: 3}
  charges: 10
  powers:
    - name: 1 charge
      <<: &striking {when: hitting, use: free, range: 10 ft, if: [melee, with_weapon: $item]}
      charges: 1
      effects: {damage: 1d6 force}
    - {name: 2 charges, <<: *striking, charges: 2, effects: {damage: 2d6 force}}
    - {name: 3 charges, <<: *striking, charges: 3, effects: {damage: 3d6 force}}
staff-of-swarming-insects:
  name: Staff of Swarming Insects
  renews: {dawn: 1d6 + 4}
  rarity: rare
  attunement: *casters
  charges: 10
  casts: [{from: giant-insect, charges: 4}, {from: insect-plague, charges: 5}]
  not_simulated: its cloud of insects
staff-of-the-magi:
  name: Staff of the Magi
  renews: {dawn: 4d6 + 2}
  rarity: legendary
  attunement: *mages
  weapon: {among: quarterstaff, bonus: 2}
  charges: 50
  bonus: {spell_attack: 2}
  modifiers: {save: advantage, needs: magical}
  powers: [{<<: *absorb, name: absorption, if: [spell_at_user, user_out_of: $item]}]
  casts:
    - {from: conjure-elemental, charges: 7}
    - {from: dispel-magic, charges: 3}
    - {from: enlarge-reduce}
    - {from: fireball, charges: 7, cast_at: 7}
    - {from: flaming-sphere, charges: 2}
    - {from: ice-storm, charges: 4}
    - {from: invisibility, charges: 2}
    - {from: light}
    - {from: lightning-bolt, charges: 7, cast_at: 7}
    - {from: passwall, charges: 5}
    - {from: plane-shift, charges: 7}
    - {from: protection-from-evil-and-good}
    - {from: telekinesis, charges: 5}
    - {from: wall-of-fire, charges: 4}
    - {from: web, charges: 2}
  not_simulated: breaking it; absorbing a spell before it is empty, and the charges that it gains so
staff-of-the-python:
  name: Staff of the Python
  renews: fight
  rarity: uncommon
  attunement: yes
  powers: [{uses: 1, range: 10 ft, effects: {summon: giant-constrictor-snake}}]
staff-of-the-woodlands:
  name: Staff of the Woodlands
  renews: {dawn: 1d6}
  rarity: rare
  attunement: druid
  weapon: {among: quarterstaff, bonus: 2}
  charges: 6
  bonus: {spell_attack: 2}
  casts:
    - {from: animal-friendship, charges: 1}
    - {from: barkskin, charges: 2}
    - {from: pass-without-trace, charges: 2}
    - {from: wall-of-thorns, charges: 6}
staff-of-thunder-and-lightning:
  name: Staff of Thunder and Lightning
  rarity: very rare
  attunement: yes
  weapon: {among: quarterstaff, bonus: 2}
  powers:
    - {name: lightning, <<: *on_a_hit, effects: &spark {damage: 2d6 lightning}}
    - name: thunder
      <<: *on_a_hit
      effects: &crack {after_hit: {save: con, dc: 17, failure: {inflict: stunned, until: source_ends}}}
    - {name: both, <<: *on_a_hit, cost: [bonus_action, uses: 1], effects: [*spark, *crack]}
    - name: Lightning Bolt
      uses: 1
      area: line 120 ft
      save: dex
      dc: 17
      half: yes
      effects: {damage: 9d6 lightning}
    - name: thunderclap
      uses: 1
      area: emanation 60 ft
      save: con
      dc: 17
      half: yes
      effects: [damage: 2d6 thunder, {inflict: deafened, rounds: 1 minute}]
staff-of-withering:
  name: Staff of Withering
  renews: {dawn: 1d3}
  rarity: rare
  attunement: yes
  weapon: {among: quarterstaff}
  charges: 3
  powers:
    - name: 1 charge
      <<: *striking
      charges: 1
      effects:
        - damage: 2d10 necrotic
        - after_hit:
            save: con
            dc: 15
            failure: {modifiers: {check: disadvantage, save: disadvantage, which: [str, con]}, rounds: 1 hour}
