black-tentacles:
  name: Black Tentacles
  level: 4
  range: 90 ft
  area: square 20 ft
  concentration: yes
  effects:
    - &grasp
      save: str
      failure:
        - damage: 3d6 bludgeoning
        - {inflict: restrained, dc: 8 + proficiency + mod, rounds: 1 minute, tags: [escapable]}
    - {zone: *grasp, when: [entering, turn_end], difficult: yes, rounds: 1 minute}

blight:
  name: Blight
  level: 4
  range: 30 ft
  effects:
    - save: con
      if: {not: {target_is: plant}}
      half: yes
      failure: {damage: 8d8 necrotic, per_level: 1d8}
    - {damage: 8d8 necrotic, per_level: 1d8, if: {target_is: plant}}

greater-invisibility:
  name: Greater Invisibility
  level: 4
  range: touch
  target: ally
  concentration: yes
  effects: {inflict: invisible, rounds: 1 minute}

ice-storm:
  name: Ice Storm
  level: 4
  range: 300 ft
  area: cylinder 20 ft
  save: dex
  half: yes
  effects:
    - {damage: 2d10 bludgeoning + 4d6 cold, per_level: 1d10}
    - {zone: yes, difficult: yes, until: source_ends}
  tags: [evocation]

stoneskin:
  name: Stoneskin
  level: 4
  range: touch
  concentration: yes
  effects: {modifiers: {resistance: [bludgeoning, piercing, slashing]}, rounds: 1 hour}

cone-of-cold:
  name: Cone of Cold
  level: 5
  area: cone 60 ft
  save: con
  half: yes
  effects: {damage: 8d8 cold, per_level: 1d8}
  tags: [evocation]

flame-strike:
  name: Flame Strike
  level: 5
  range: 60 ft
  area: cylinder 10 ft
  save: dex
  half: yes
  effects: {damage: 5d6 fire + 5d6 radiant, per_level: [1d6, 1d6]}
  tags: [evocation]

hold-monster:
  name: Hold Monster
  level: 5
  range: 90 ft
  count_per_level: 1
  concentration: yes
  save: wis
  effects: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}

insect-plague:
  name: Insect Plague
  level: 5
  range: 300 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    - &bites {save: con, half: yes, failure: {damage: 4d10 piercing, per_level: 1d10}}
    - {zone: *bites, when: [entering, turn_end], difficult: yes, rounds: 10 minutes}

circle-of-death:
  name: Circle of Death
  level: 6
  range: 150 ft
  area: sphere 60 ft
  save: con
  half: yes
  effects: {damage: 8d8 necrotic, per_level: 2d8}

disintegrate:
  name: Disintegrate
  level: 6
  range: 60 ft
  save: dex
  effects: {damage: 10d6+40 force, per_level: 3d6}
  not_simulated: turning a creature to dust at 0 hit points

harm:
  name: Harm
  level: 6
  range: 60 ft
  save: con
  half: yes
  effects: [damage: 14d6 necrotic, special: reduce_maximum]

heal:
  name: Heal
  level: 6
  range: 60 ft
  effects: [{heal: 70, per_level: 10}, cure: blinded, cure: deafened, cure: poisoned]
