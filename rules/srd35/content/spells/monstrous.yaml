# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
# What monsters most often have as spell-like abilities.
daze:
  name: Daze
  level: 0
  range: (25 + level / 2 * 5) ft
  save: will
  tags: [verbal, somatic, material]
  effects:
    inflict: dazed
    rounds: 1
    tags: [enchantment]
    if: {target_is: humanoid, target_level_at_most: 4}
doom:
  name: Doom
  level: 1
  range: (100 + 10 * level) ft
  save: will
  tags: [verbal, somatic, divine_focus]
  effects:
    inflict: shaken
    rounds: (level) minutes
    tags: [fear]
    unless: [undead, construct, immune_to_mind_effects]
cause_fear:
  name: Cause fear
  level: 1
  range: (25 + level / 2 * 5) ft
  tags: [verbal, somatic]
  effects:
    save: will
    tags: [fear, {most_hd: 5}]
    unless: [undead, construct, immune_to_mind_effects]
    failure: {inflict: panicked, rounds: 1d4}
    success: {inflict: shaken, rounds: 1}
  not_simulated: "being frightened, which is panic here: cornered, its victim does not fight"
charm_person:
  name: Charm person
  level: 1
  range: (25 + level / 2 * 5) ft
  save: will
  tags: [verbal, somatic]
  effects: {inflict: charmed, tags: [charm, enchantment], only: [humanoid]}
  not_simulated: giving orders to the victim
ray_of_enfeeblement:
  name: Ray of enfeeblement
  level: 1
  range: (25 + level / 2 * 5) ft
  tags: [verbal, somatic]
  effects:
    attack:
      to_hit: base_attack + dex
      on_hit: {ability_penalty: "1d6 + (min(5, level / 2)) str", rounds: (level) minutes}
acid_arrow:
  name: Acid arrow
  level: 2
  range: (400 + 40 * level) ft
  tags: [verbal, somatic, material, focus, no_spell_resistance]
  effects:
    attack:
      to_hit: base_attack + dex
      damage: 2d4 acid
      on_hit:
        modifiers: []
        rounds: (min(level, 18) / 3)
        effects: {damage: 2d4 acid}
blur:
  name: Blur
  level: 2
  range: touch
  tags: [verbal, dismissible]
  effects: {inflict: blurred, rounds: (level) minutes}
mirror_image:
  name: Mirror image
  level: 2
  tags: [verbal, somatic, dismissible]
  effects: {mirror_images: 1d4 + (level / 3), rounds: (level) minutes}
  not_simulated: misleading a spell that needs no attack roll
bulls_strength:
  name: Bull's strength
  level: 2
  range: touch
  tags: [verbal, somatic, material]
  effects: {ability_bonus: 4 str, rounds: (level) minutes}
cats_grace:
  name: Cat's grace
  level: 2
  range: touch
  tags: [verbal, somatic, material]
  effects: {ability_bonus: 4 dex, rounds: (level) minutes}
cure_moderate_wounds:
  name: Cure moderate wounds
  level: 2
  range: touch
  tags: [verbal, somatic]
  effects: {heal: "2d8 + (min(level, 10))", unless: [undead, construct]}
  not_simulated: harming the undead
cure_serious_wounds:
  name: Cure serious wounds
  level: 3
  range: touch
  tags: [verbal, somatic]
  effects: {heal: "3d8 + (min(level, 15))", unless: [undead, construct]}
  not_simulated: harming the undead
cure_critical_wounds:
  name: Cure critical wounds
  level: 4
  range: touch
  tags: [verbal, somatic]
  effects: {heal: "4d8 + (min(level, 20))", unless: [undead, construct]}
  not_simulated: harming the undead
dispel_magic:
  name: Dispel magic
  level: 3
  range: (100 + 10 * level) ft
  target: anyone
  tags: [verbal, somatic, no_spell_resistance]
  effects: {dispel_magic: "min(level, 10)"}
  not_simulated: the area dispel, counterspells, and suppressing an item
greater_dispel_magic:
  name: Greater dispel magic
  level: 6
  range: (100 + 10 * level) ft
  target: anyone
  tags: [verbal, somatic, no_spell_resistance]
  effects: {dispel_magic: "min(level, 20)"}
  not_simulated: the area dispel, counterspells, and suppressing an item
displacement:
  name: Displacement
  level: 3
  range: touch
  tags: [verbal, material, dismissible]
  effects: {inflict: displaced, rounds: (level)}
heroism:
  name: Heroism
  level: 3
  range: touch
  tags: [verbal, somatic]
  effects:
    modifiers: {attack: 2, save: 2, check: 2, stacking: morale}
    unless: [undead, construct, immune_to_mind_effects]
slow:
  name: Slow
  level: 3
  range: (25 + level / 2 * 5) ft
  area: sphere 15 ft
  target: enemy
  save: will
  tags: [verbal, somatic, material]
  effects: {inflict: slowed, rounds: (level)}
stinking_cloud:
  name: Stinking cloud
  level: 3
  range: (100 + 10 * level) ft
  area: sphere 20 ft
  tags: [verbal, somatic, material, no_spell_resistance]
  effects:
    zone:
      - save: fortitude
        tags: [poison]
        unless: [undead, construct, immune_to_poison]
        failure: {inflict: nauseated, rounds: 1d4+1}
    obscured: yes
    rounds: (level)
  not_simulated: total concealment beyond 5 feet; its nausea is counted from the save
charm_monster:
  name: Charm monster
  level: 4
  range: (25 + level / 2 * 5) ft
  save: will
  tags: [verbal, somatic]
  effects:
    inflict: charmed
    tags: [charm, enchantment]
    unless: [undead, construct, immune_to_mind_effects]
  not_simulated: giving orders to the victim
crushing_despair:
  name: Crushing despair
  level: 4
  area: cone 30 ft
  save: will
  tags: [verbal, somatic, material]
  effects:
    modifiers: [{attack: -2, save: -2, check: -2}, {damage: -2, needs: weapon}]
    rounds: (level) minutes
    tags: [enchantment]
    unless: [undead, construct, immune_to_mind_effects]
enervation:
  name: Enervation
  level: 4
  range: (25 + level / 2 * 5) ft
  tags: [verbal, somatic]
  effects:
    attack: {to_hit: base_attack + dex, on_hit: {negative_levels: 1d4, gain: 0}}
  not_simulated: the temporary hit points that it gives to the undead
fear:
  name: Fear
  level: 4
  area: cone 30 ft
  tags: [verbal, somatic, material]
  effects:
    save: will
    tags: [fear]
    unless: [undead, construct, immune_to_mind_effects]
    failure: {inflict: panicked, rounds: (level)}
    success: {inflict: shaken, rounds: 1}
greater_invisibility:
  name: Greater invisibility
  level: 4
  range: touch
  tags: [verbal, somatic, dismissible]
  effects: {inflict: invisible, rounds: (level)}
  not_simulated: hiding the square
ice_storm:
  name: Ice storm
  level: 4
  range: (400 + 40 * level) ft
  area: sphere 20 ft
  tags: [verbal, somatic, material]
  effects:
    - damage: 3d6 bludgeoning + 2d6 cold
    - {zone: yes, difficult: yes, rounds: 1}
unholy_blight:
  name: Unholy blight
  level: 4
  range: (100 + 10 * level) ft
  area: sphere 20 ft
  tags: [verbal, somatic]
  effects:
    save: will
    half: yes
    unless: [evil_aligned]
    failure:
      - {damage: "(min(5, level / 2))d8", only: [good_aligned], unless: [outsider]}
      - {damage: "(min(10, level))d6", if: [target_is: good_aligned, target_is: outsider]}
      - {half_damage: "(min(5, level / 2))d8", unless: [good_aligned]}
      - {inflict: sickened, rounds: 1d4, only: [good_aligned]}
holy_smite:
  name: Holy smite
  level: 4
  range: (100 + 10 * level) ft
  area: sphere 20 ft
  tags: [verbal, somatic]
  effects:
    save: will
    half: yes
    unless: [good_aligned]
    failure:
      - {damage: "(min(5, level / 2))d8", only: [evil_aligned], unless: [outsider]}
      - {damage: "(min(10, level))d6", if: [target_is: evil_aligned, target_is: outsider]}
      - {half_damage: "(min(5, level / 2))d8", unless: [evil_aligned]}
      - {inflict: blinded, rounds: 1, only: [evil_aligned]}
chaos_hammer:
  name: Chaos hammer
  level: 4
  range: (100 + 10 * level) ft
  area: sphere 20 ft
  tags: [verbal, somatic]
  effects:
    save: will
    half: yes
    unless: [chaotic_aligned]
    failure:
      - {damage: "(min(5, level / 2))d8", only: [lawful_aligned], unless: [outsider]}
      - {damage: "(min(10, level))d6", if: [target_is: lawful_aligned, target_is: outsider]}
      - {half_damage: "(min(5, level / 2))d8", unless: [lawful_aligned]}
      - {inflict: slowed, rounds: 1d6, only: [lawful_aligned]}
hold_monster:
  name: Hold monster
  level: 5
  range: (100 + 10 * level) ft
  save: will
  tags: [verbal, somatic, material, dismissible]
  effects:
    inflict: paralysed
    rounds: (level)
    repeats_save: turn_end
    tags: [enchantment]
    unless: [undead, construct, immune_to_mind_effects]
finger_of_death:
  name: Finger of death
  level: 7
  range: (25 + level / 2 * 5) ft
  tags: [verbal, somatic]
  effects:
    save: fortitude
    unless: [undead, construct]
    failure: {special: death}
    success: {damage: "3d6 + (min(level, 25))"}
greater_teleport:
  name: Greater teleport
  level: 7
  tags: [verbal]
  effects: {teleport: 1000 ft}
  not_simulated: places out of sight, leaving the map, and passengers
power_word_stun:
  name: Power word stun
  level: 8
  range: (25 + level / 2 * 5) ft
  if: {not: {target_is: [undead, construct, immune_to_mind_effects]}}
  tags: [verbal]
  effects:
    - {inflict: stunned, rounds: 4d4, if: {target_hp_at_most: 50}}
    - {inflict: stunned, rounds: 2d4, if: {target_hp_at_most: 100, not: {target_hp_at_most: 50}}}
    - {inflict: stunned, rounds: 1d4, if: {target_hp_at_most: 150, not: {target_hp_at_most: 100}}}
darkness:
  name: Darkness
  level: 2
  area: emanation 20 ft
  tags: [verbal, material, dismissible, no_spell_resistance]
  effects: {zone: yes, obscured: yes}
  not_simulated: carrying the darkened object, and countering a light
daylight:
  name: Daylight
  level: 3
  target: self
  tags: [verbal, somatic, dismissible, no_spell_resistance]
  effects: {modifiers: {sunlight: 60 ft}}
see_invisibility:
  name: See invisibility
  level: 2
  target: self
  tags: [verbal, somatic, material, dismissible]
  effects: {modifiers: {see_invisible: 1000 ft}}
true_seeing:
  name: True seeing
  level: 5
  range: touch
  target: ally
  tags: [verbal, somatic, material]
  effects: {modifiers: {truesight: 120 ft}, rounds: (level) minutes}
divine_favor:
  name: Divine favor
  level: 1
  tags: [verbal, somatic, divine_focus]
  effects:
    modifiers:
      - {attack: "min(6, max(1, level / 3))", stacking: luck}
      - {damage: "min(6, max(1, level / 3))", needs: weapon, stacking: luck}
    rounds: 1 minute
shield_of_faith:
  name: Shield of faith
  level: 1
  range: touch
  tags: [verbal, somatic, material]
  effects: {modifiers: {ac: "min(5, 2 + level / 6)", stacking: deflection}, rounds: (level) minutes}
resistance:
  name: Resistance
  level: 0
  range: touch
  tags: [verbal, somatic, material]
  effects: {modifiers: {save: 1, stacking: resistance}, rounds: 1 minute}
ray_of_frost:
  name: Ray of frost
  level: 0
  range: (25 + level / 2 * 5) ft
  tags: [verbal, somatic]
  effects:
    attack: {to_hit: base_attack + dex, damage: 1d3 cold}
