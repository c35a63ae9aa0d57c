ray-of-enfeeblement:
  name: Ray of Enfeeblement
  level: 2
  range: 60 ft
  concentration: yes
  effects:
    - save: con
      success: {modifiers: {attack: disadvantage}, until: source_starts, ends: attacking}
      failure:
        - {special: weakened, rounds: 1 minute}
        - modifiers: [damage: -1d8, {check: disadvantage, save: disadvantage, which: str}]
          rounds: 1 minute
          repeats_save: turn_end
  tags: [necromancy, unseen_targets]
