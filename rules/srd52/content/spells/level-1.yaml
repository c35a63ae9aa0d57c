bane:
  name: Bane
  level: 1
  range: 30 ft
  count: 3
  count_per_level: 1
  concentration: yes
  save: cha
  effects: {modifiers: {attack: -1d4, save: -1d4}, rounds: 1 minute}

bless:
  name: Bless
  level: 1
  range: 30 ft
  count: 3
  count_per_level: 1
  concentration: yes
  effects: {modifiers: {attack: 1d4, save: 1d4}, rounds: 1 minute}

burning-hands:
  name: Burning Hands
  level: 1
  area: cone 15 ft
  save: dex
  half: yes
  effects: {damage: 3d6 fire, per_level: 1d6}
  tags: [evocation]

color-spray:
  name: Color Spray
  level: 1
  area: cone 15 ft
  save: con
  effects: {inflict: blinded, until: source_ends}

cure-wounds:
  name: Cure Wounds
  level: 1
  range: touch
  effects: {heal: 2d8 + mod, per_level: 2d8}

false-life:
  name: False Life
  level: 1
  effects: {temporary_hp: 2d4+4, per_level: 5}

fog-cloud:
  name: Fog Cloud
  level: 1
  range: 120 ft
  area: sphere 20 ft
  concentration: yes
  effects: {zone: yes, obscured: yes, rounds: 1 hour}
  not_simulated: the wider cloud from a higher slot

grease:
  name: Grease
  level: 1
  range: 60 ft
  area: cube 10 ft
  effects:
    - &slip {save: dex, failure: {inflict: prone}}
    - {zone: *slip, when: [entering, turn_end], difficult: yes, rounds: 1 minute}

guiding-bolt:
  name: Guiding Bolt
  level: 1
  range: 120 ft
  effects:
    - attack:
        damage: 4d6 radiant
        per_level: 1d6
        on_hit: {modifiers: {attacked: advantage}, until: source_ends, ends: attacked}
  tags: [evocation]

healing-word:
  name: Healing Word
  level: 1
  use: bonus_action
  range: 60 ft
  effects: {heal: 2d4 + mod, per_level: 2d4}

hellish-rebuke:
  name: Hellish Rebuke
  level: 1
  when: damaged
  range: 60 ft
  save: dex
  half: yes
  effects: {damage: 2d10 fire, per_level: 1d10}
  tags: [evocation]

inflict-wounds:
  name: Inflict Wounds
  level: 1
  range: touch
  save: con
  half: yes
  effects: {damage: 2d10 necrotic, per_level: 1d10}

magic-missile:
  name: Magic Missile
  level: 1
  range: 120 ft
  count: 3
  count_per_level: 1
  distinct: no
  effects: {damage: 1d4+1 force}
  tags: [evocation, darts]

ray-of-sickness:
  name: Ray of Sickness
  level: 1
  range: 60 ft
  effects:
    - attack:
        damage: 2d8 poison
        per_level: 1d8
        on_hit: {inflict: poisoned, until: source_ends}

shield:
  name: Shield
  level: 1
  when: hit
  effects: {modifiers: {ac: 5}, until: source_starts}
  tags: [stops_darts]

shield-of-faith:
  name: Shield of Faith
  level: 1
  use: bonus_action
  range: 60 ft
  concentration: yes
  effects: {modifiers: {ac: 2}, rounds: 10 minutes}

thunderwave:
  name: Thunderwave
  level: 1
  range: 10 ft # to the middle of a cube that touches its caster
  area: cube 15 ft
  save: con
  half: yes
  effects: [{damage: 2d8 thunder, per_level: 1d8}, push: 10 ft]
  tags: [evocation]
