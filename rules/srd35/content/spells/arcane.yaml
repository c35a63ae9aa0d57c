# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
magic_missile:
  name: Magic missile
  level: 1
  range: (100 + 10 * level) ft
  count: min(5, (level + 1) / 2)
  distinct: no
  tags: [verbal, somatic]
  effects: {damage: 1d4+1 force}
shocking_grasp:
  name: Shocking grasp
  level: 1
  range: touch
  tags: [verbal, somatic]
  effects:
    attack: {to_hit: base_attack + str, damage: "(min(level, 5))d6 electricity"}
  not_simulated: the +3 to hit against metal armour
mage_armour:
  name: Mage armour
  level: 1
  range: touch
  tags: [verbal, somatic, focus, dismissible, no_spell_resistance]
  effects: {modifiers: {ac: 4, stacking: armour}, tags: [force]}
burning_hands:
  name: Burning hands
  level: 1
  area: cone 15 ft
  save: reflex
  half: yes
  tags: [verbal, somatic]
  effects: {damage: "(min(level, 5))d4 fire"}
obscuring_mist:
  name: Obscuring mist
  level: 1
  area: emanation 20 ft
  tags: [verbal, somatic]
  effects: {zone: yes, obscured: yes, rounds: (level) minutes}
  not_simulated: total concealment beyond 5 feet
summon_worg:
  name: Summon worg
  description: This project's own summons, after the model of Summon Monster III.
  level: 3
  use: full_round
  range: (25 + level / 2 * 5) ft
  tags: [verbal, somatic, focus, dismissible]
  effects: {summon: worg, rounds: (level)}
scorching_ray:
  name: Scorching ray
  level: 2
  range: (25 + level / 2 * 5) ft
  count: min(3, max(1, (level + 1) / 4))
  distinct: no
  tags: [verbal, somatic]
  effects:
    attack: {to_hit: base_attack + dex, damage: 4d6 fire}
invisibility:
  name: Invisibility
  level: 2
  range: touch
  tags: [verbal, somatic, material, dismissible]
  effects: {inflict: invisible, rounds: (level) minutes, ends: [attacking, casting]}
  not_simulated: hiding the square; lasting through a harmless spell
blindness:
  name: Blindness
  level: 2
  range: (100 + 10 * level) ft
  save: fortitude
  tags: [verbal, dismissible]
  effects: {inflict: blinded, if: {not: {target_is: [undead, construct]}}}
deafness:
  name: Deafness
  level: 2
  range: (100 + 10 * level) ft
  save: fortitude
  tags: [verbal, dismissible]
  effects: {inflict: deafened, if: {not: {target_is: [undead, construct]}}}
fireball:
  name: Fireball
  level: 3
  range: (400 + 40 * level) ft
  area: sphere 20 ft
  save: reflex
  half: yes
  tags: [verbal, somatic, material]
  effects: {damage: "(min(level, 10))d6 fire"}
lightning_bolt:
  name: Lightning bolt
  level: 3
  area: line 120 ft
  save: reflex
  half: yes
  tags: [verbal, somatic, material]
  effects: {damage: "(min(level, 10))d6 electricity"}
deep_slumber:
  name: Deep slumber
  level: 3
  use: full_round
  range: (25 + level / 2 * 5) ft
  area: sphere 10 ft
  save: will
  tags: [verbal, somatic, material]
  effects:
    inflict: asleep
    rounds: (level) minutes
    ends: damage
    tags: [enchantment]
    if: {target_hp_at_most: 40, not: {target_is: [undead, construct]}}
  not_simulated: "the limit of 10 Hit Dice, which is one of 40 hit points each here"
dimension_door:
  name: Dimension door
  level: 4
  tags: [verbal]
  effects: {teleport: (400 + 40 * level) ft}
  not_simulated: passengers
cone_of_cold:
  name: Cone of cold
  level: 5
  area: cone 60 ft
  save: reflex
  half: yes
  tags: [verbal, somatic, material]
  effects: {damage: "(min(level, 15))d6 cold"}
acid_fog:
  name: Acid fog
  level: 6
  range: (100 + 10 * level) ft
  area: sphere 20 ft
  tags: [verbal, somatic, material, no_spell_resistance]
  effects: {zone: [{damage: 2d6 acid}], when: turn_start, difficult: yes, obscured: yes, rounds: (level)}
  not_simulated: "the solid fog, which is only difficult, obscured ground"
limited_wish:
  name: Limited wish
  level: 7
  area: cone 60 ft
  save: reflex
  half: yes
  tags: [verbal, somatic, {xp: 300}]
  effects: {damage: "(min(level, 15))d6 cold"}
  not_simulated: all but duplicating a cone of cold
