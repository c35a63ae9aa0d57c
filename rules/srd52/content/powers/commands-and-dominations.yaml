# The other words of Command, whose own entry is Halt.

command-approach:
  from: command
  name: Command (Approach)
  effects: {special: approaching, until: target_ends}

command-drop:
  from: command
  name: Command (Drop)
  effects:
    - {special: no_actions, until: target_ends, when: turn_start, effects: {special: disarm}}
    - {special: no_speed, until: target_ends}

command-flee:
  from: command
  name: Command (Flee)
  effects: {special: fleeing, until: target_ends}

command-grovel:
  from: command
  name: Command (Grovel)
  effects:
    - {special: no_actions, until: target_ends, when: turn_start, effects: {inflict: prone}}
    - {special: no_speed, until: target_ends}

dominate-person:
  name: Dominate Person
  level: 5
  range: 60 ft
  concentration: yes
  effects:
    - save: wis
      if: {target_is: humanoid}
      failure: &thrall
        - {inflict: charmed, rounds: 1 minute, repeats_save: damage}
        - {special: dominated, rounds: 1 minute, tags: [while_charmed]}
  tags: [resisted_in_a_fight]

dominate-monster:
  name: Dominate Monster
  level: 8
  range: 60 ft
  concentration: yes
  save: wis
  effects: *thrall
  tags: [resisted_in_a_fight]
