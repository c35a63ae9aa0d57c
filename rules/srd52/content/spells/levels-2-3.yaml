acid-arrow:
  name: Acid Arrow
  level: 2
  range: 90 ft
  effects:
    - half: yes
      attack:
        damage: 4d4 acid
        per_level: 1d4
        on_hit:
          - modifiers: []
            until: target_ends
            when: turn_end
            effects: {damage: 2d4 acid, per_level: 1d4}
  tags: [evocation]

# Blindness/Deafness is one spell with a choice: a sheet lists either half, or both.
blindness:
  name: Blindness
  level: 2
  range: 120 ft
  count_per_level: 1
  save: con
  effects: {inflict: blinded, rounds: 1 minute, repeats_save: turn_end}

deafness:
  from: blindness
  name: Deafness
  level: 2
  effects: {inflict: deafened, rounds: 1 minute, repeats_save: turn_end}

hold-person:
  name: Hold Person
  level: 2
  range: 60 ft
  count_per_level: 1
  concentration: yes
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}

invisibility:
  name: Invisibility
  level: 2
  range: touch
  target: ally
  count_per_level: 1
  concentration: yes
  effects: {inflict: invisible, rounds: 1 hour, ends: [attacking, casting]}
  not_simulated: ending on damage dealt without an attack or a new spell

misty-step:
  name: Misty Step
  level: 2
  use: bonus_action
  effects: {teleport: 30 ft}

scorching-ray:
  name: Scorching Ray
  level: 2
  range: 120 ft
  count: 3
  count_per_level: 1
  distinct: no
  effects: {attack: {damage: 2d6 fire}}
  tags: [evocation]

shatter:
  name: Shatter
  level: 2
  range: 60 ft
  area: sphere 10 ft
  save: con
  half: yes
  effects: {damage: 3d8 thunder, per_level: 1d8}
  tags: [evocation]
  not_simulated: a construct's disadvantage

counterspell:
  name: Counterspell
  level: 3
  when: enemy_casts
  range: 60 ft
  effects: {save: con, failure: negate}

dispel-magic:
  name: Dispel Magic
  level: 3
  range: 120 ft
  target: anyone
  effects: {dispel: 3}
  not_simulated: the check against a spell above the slot; aiming at an area

fireball:
  name: Fireball
  level: 3
  range: 150 ft
  area: sphere 20 ft
  save: dex
  half: yes
  effects: {damage: 8d6 fire, per_level: 1d6}
  tags: [evocation]

lightning-bolt:
  name: Lightning Bolt
  level: 3
  area: line 100 ft
  save: dex
  half: yes
  effects: {damage: 8d6 lightning, per_level: 1d6}
  tags: [evocation]

mass-healing-word:
  name: Mass Healing Word
  level: 3
  use: bonus_action
  range: 60 ft
  count: 6
  effects: {heal: 2d4 + mod, per_level: 1d4}

spirit-guardians:
  name: Spirit Guardians
  level: 3
  area: emanation 15 ft
  target: enemies
  concentration: yes
  effects:
    - zone: {save: wis, half: yes, failure: {damage: 3d8 radiant, per_level: 1d8}}
      when: [entering, turn_end]
      follows: yes
      rounds: 10 minutes
    - zone: {special: half_speed, until: target_ends}
      when: turn_start
      follows: yes
      rounds: 10 minutes
  not_simulated: "halving speed only while inside, not for the whole turn; the necrotic form"
