# Spells that stat blocks often name, beside those of the bundled heroes.

chill-touch:
  name: Chill Touch
  level: 0
  range: touch
  effects:
    - attack: {damage: (tier)d10 necrotic, on_hit: {special: no_healing, until: source_ends}}

eldritch-blast:
  name: Eldritch Blast
  level: 0
  range: 120 ft
  count: tier
  distinct: no
  effects: {attack: {damage: 1d10 force}}
  tags: [evocation]

vicious-mockery:
  name: Vicious Mockery
  level: 0
  range: 60 ft
  save: wis
  effects:
    - damage: (tier)d6 psychic
    - {modifiers: {attack: disadvantage}, until: target_ends, ends: attacking}

charm-person:
  name: Charm Person
  level: 1
  range: 30 ft
  count_per_level: 1
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure: &charm {inflict: charmed, rounds: 1 hour, ends: damage}
  tags: [resisted_in_a_fight]
  not_simulated: ending only on damage from the caster's side

# Command is one spell with a choice of words. This is Halt.
command:
  name: Command
  level: 1
  range: 60 ft
  count_per_level: 1
  save: wis
  effects: [{special: no_actions, until: target_ends}, {special: no_speed, until: target_ends}]

entangle:
  name: Entangle
  level: 1
  range: 90 ft
  area: square 20 ft
  concentration: yes
  effects:
    - save: str
      failure: {inflict: restrained, rounds: 1 minute, tags: [escapable]}
    - {zone: yes, difficult: yes, rounds: 1 minute}

faerie-fire:
  name: Faerie Fire
  level: 1
  range: 60 ft
  area: cube 20 ft
  concentration: yes
  save: dex
  effects: [cure: invisible, {modifiers: {attacked: advantage}, rounds: 1 minute}]
  tags: [evocation]
  not_simulated: foiling later invisibility and hiding

ice-knife:
  name: Ice Knife
  level: 1
  range: 60 ft
  effects:
    - attack: {damage: 1d10 piercing}
    - special: burst
      distance: 5 ft
      effects: {save: dex, failure: {damage: 2d6 cold, per_level: 1d6}}

longstrider:
  name: Longstrider
  level: 1
  range: touch
  count_per_level: 1
  effects: {modifiers: {speed: 10 ft}, rounds: 1 hour}

sleep:
  name: Sleep
  level: 1
  range: 60 ft
  area: sphere 5 ft
  target: enemies
  concentration: yes
  effects:
    - save: wis
      if: {not: {any: [target_is: elf, target_immune_to: exhaustion]}}
      failure:
        inflict: incapacitated
        until: target_ends
        ends: damage
        tags: [helped_off]
        when: turn_end
        effects:
          save: wis
          failure: {inflict: unconscious, rounds: 1 minute, ends: damage, tags: [helped_off]}

blur:
  name: Blur
  level: 2
  concentration: yes
  effects: {modifiers: {attacked: disadvantage}, rounds: 1 minute}
  not_simulated: Blindsight and Truesight seeing through it

darkness:
  name: Darkness
  level: 2
  range: 60 ft
  area: sphere 15 ft
  concentration: yes
  effects: {zone: yes, obscured: yes, rounds: 10 minutes}
  tags: [evocation]

lesser-restoration:
  name: Lesser Restoration
  level: 2
  use: bonus_action
  range: touch
  effects: [cure: blinded, cure: deafened, cure: paralyzed, cure: poisoned]
  not_simulated: ending only one of the conditions

mind-spike:
  name: Mind Spike
  level: 2
  range: 120 ft
  concentration: yes
  save: wis
  half: yes
  effects: {damage: 3d8 psychic, per_level: 1d8}
  not_simulated: foiling later invisibility and hiding

web:
  name: Web
  level: 2
  range: 60 ft
  area: cube 20 ft
  concentration: yes
  effects:
    - zone: {save: dex, failure: {inflict: restrained, rounds: 1 hour, tags: [escapable]}}
      difficult: yes
      rounds: 1 hour
  not_simulated: burning it

fear:
  name: Fear
  level: 3
  area: cone 30 ft
  concentration: yes
  save: wis
  effects:
    - special: disarm
    - inflict: frightened
      rounds: 1 minute
      when: turn_end
      effects: {save: wis, if: {in_sight: no}, success: {cure: frightened}}
    - {special: fleeing, rounds: 1 minute, tags: [while_frightened]}

hypnotic-pattern:
  name: Hypnotic Pattern
  level: 3
  range: 120 ft
  area: cube 30 ft
  concentration: yes
  save: wis
  effects:
    - {inflict: charmed, rounds: 1 minute, ends: damage, tags: [helped_off]}
    - {inflict: incapacitated, rounds: 1 minute, tags: [while_charmed]}
    - {special: no_speed, rounds: 1 minute, tags: [while_charmed]}

slow:
  name: Slow
  level: 3
  range: 120 ft
  area: cube 40 ft
  target: enemies
  concentration: yes
  save: wis
  effects:
    - {modifiers: [ac: -2, {save: -2, which: dex}], rounds: 1 minute, repeats_save: turn_end}
    - {special: half_speed, rounds: 1 minute}
    - {special: no_reactions, rounds: 1 minute}
    - {special: action_or_bonus, rounds: 1 minute}
    - {special: one_attack, rounds: 1 minute}
  not_simulated: the limit of six targets; the chance of spoiling a spell

charm-monster:
  name: Charm Monster
  level: 4
  range: 30 ft
  count_per_level: 1
  save: wis
  effects: *charm
  tags: [resisted_in_a_fight]
  not_simulated: ending only on damage from the caster's side

dimension-door:
  name: Dimension Door
  level: 4
  effects: {teleport: 500 ft}
  not_simulated: "a passenger, and a place out of sight"

phantasmal-killer:
  name: Phantasmal Killer
  level: 4
  range: 120 ft
  concentration: yes
  save: wis
  half: yes
  effects:
    - &dread {damage: 4d10 psychic, per_level: 1d10}
    - modifiers: {attack: disadvantage, check: disadvantage}
      rounds: 1 minute
      when: turn_end
      effects: {save: wis, failure: *dread, success: {special: break_spell}}

vitriolic-sphere:
  name: Vitriolic Sphere
  level: 4
  range: 150 ft
  area: sphere 20 ft
  save: dex
  half: yes
  effects:
    - {damage: 10d4 acid, per_level: 2d4}
    - {modifiers: [], until: target_ends, when: turn_end, effects: {damage: 5d4 acid}}
  tags: [evocation]

mass-cure-wounds:
  name: Mass Cure Wounds
  level: 5
  range: 60 ft
  area: sphere 30 ft
  target: allies
  effects: {heal: 5d8 + mod, per_level: 1d8}
  not_simulated: the limit of six targets

chain-lightning:
  name: Chain Lightning
  level: 6
  range: 150 ft
  count: 4
  count_per_level: 1
  save: dex
  half: yes
  effects: {damage: 10d8 lightning}
  tags: [evocation]
  not_simulated: keeping the other targets within 30 feet of the first

finger-of-death:
  name: Finger of Death
  level: 7
  range: 60 ft
  save: con
  half: yes
  effects: {damage: 7d8+30 necrotic}
  not_simulated: the zombie

power-word-stun:
  name: Power Word Stun
  level: 8
  range: 60 ft
  target: enemy
  effects:
    - {inflict: stunned, if: {target_hp_at_most: 150}, repeats_save: turn_end, save: con}
    - {special: no_speed, until: source_starts, if: {not: {target_hp_at_most: 150}}}

power-word-kill:
  name: Power Word Kill
  level: 9
  range: 60 ft
  effects: [{special: slay, if: {target_hp_at_most: 100}}, damage: 12d12 psychic]

sanctuary:
  name: Sanctuary
  level: 1
  use: bonus_action
  range: 30 ft
  effects: {special: sanctuary, save: wis, rounds: 1 minute, ends: [attacking, casting]}
  not_simulated: choosing another target; ending on damage dealt without an attack or a spell

greater-restoration:
  name: Greater Restoration
  level: 5
  range: touch
  effects: [cure: charmed, cure: petrified, cure: exhaustion]
  not_simulated: ending only one of the conditions; curses and reduced maxima
