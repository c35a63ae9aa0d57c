# Open Game Content under the Open Game License 1.0a: see ../LICENSE.txt.
cure_light_wounds:
  name: Cure light wounds
  level: 1
  range: touch
  tags: [verbal, somatic]
  effects: {heal: "1d8 + (min(level, 5))", if: {not: {target_is: [undead, construct]}}}
  not_simulated: harming the undead
inflict_light_wounds:
  name: Inflict light wounds
  level: 1
  range: touch
  tags: [verbal, somatic]
  effects:
    if: {not: {target_is: [undead, construct]}}
    attack:
      to_hit: base_attack + str
      damage: "1d8 + (min(level, 5)) negative"
      tags: {will_half: (10 + spell_level + mod)}
  not_simulated: healing the undead
bless:
  name: Bless
  level: 1
  area: emanation 50 ft
  target: ally
  tags: [verbal, somatic, divine_focus]
  effects: {modifiers: {attack: 1, stacking: morale}, rounds: (level) minutes}
  not_simulated: the modifier to saves against fear
bane:
  name: Bane
  level: 1
  area: emanation 50 ft
  target: enemy
  save: will
  tags: [verbal, somatic, divine_focus]
  effects:
    modifiers: {attack: -1}
    rounds: (level) minutes
    if: {not: {target_is: [undead, construct]}}
  not_simulated: the modifier to saves against fear
aid:
  name: Aid
  level: 2
  range: touch
  tags: [verbal, somatic, divine_focus]
  effects:
    - temporary_hp: "1d8 + (min(level, 10))"
    - {modifiers: {attack: 1, stacking: morale}, rounds: (level) minutes}
  not_simulated: the modifier to saves against fear
calm_emotions:
  name: Calm emotions
  level: 2
  range: (100 + 10 * level) ft
  area: sphere 20 ft
  save: will
  concentration: yes
  tags: [verbal, somatic, divine_focus, dismissible]
  effects:
    inflict: calmed
    rounds: (level)
    ends: [attacked, damage]
    if: {not: {target_is: [undead, construct]}}
hold_person:
  name: Hold person
  level: 2
  range: (100 + 10 * level) ft
  save: will
  tags: [verbal, somatic, divine_focus, dismissible]
  effects:
    inflict: paralysed
    rounds: (level)
    repeats_save: turn_end
    tags: [enchantment]
    if: {target_is: humanoid}
silence:
  name: Silence
  level: 2
  range: (400 + 40 * level) ft
  save: will
  tags: [verbal, somatic, dismissible]
  effects: {inflict: silenced, rounds: (level) minutes}
  not_simulated: "the area: only its target is silenced"
sound_burst:
  name: Sound burst
  level: 2
  range: (25 + level / 2 * 5) ft
  area: sphere 10 ft
  tags: [verbal, somatic, divine_focus]
  effects:
    - damage: 1d8 sonic
    - save: fortitude
      if: {not: {target_is: [undead, construct]}}
      failure: {inflict: stunned, rounds: 1}
water_walk:
  name: Water walk
  level: 3
  range: touch
  tags: [verbal, somatic, divine_focus, dismissible, {touches: (level)}]
  effects: {inflict: water_walking}
