# Command is one spell with a choice of words. This is Halt.
command:
  name: Command
  level: 1
  range: 60 ft
  count_per_level: 1
  save: wis
  effects: [{special: no_actions, until: target_ends}, {special: no_speed, until: target_ends}]
  tags: [enchantment, no_somatic]

command-approach:
  from: command
  name: Command (Approach)
  level: 1
  effects: {special: approaching, until: target_ends}

command-drop:
  from: command
  name: Command (Drop)
  level: 1
  effects:
    - {special: no_actions, until: target_ends, when: turn_start, effects: {special: disarm}}
    - {special: no_speed, until: target_ends}

command-flee:
  from: command
  name: Command (Flee)
  level: 1
  effects: {special: fleeing, until: target_ends}

command-grovel:
  from: command
  name: Command (Grovel)
  level: 1
  effects:
    - {special: no_actions, until: target_ends, when: turn_start, effects: {inflict: prone}}
    - {special: no_speed, until: target_ends}
